//! What a chat bot needs from `--json`: ids, codes, its own language, and an answer to every line.

use serde_json::Value;

use crate::support::{Cowbell, Ran};

fn objects(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn an_id_names_its_game_from_the_start() {
    let cowbell = Cowbell::new();
    let mut open = ["1234", "5678"].map(|secret| cowbell.bot(&format!("play --secret {secret}")));
    let [first, second] = open.each_mut().map(|bot| bot.expect("start")["id"].clone());
    let send = |id: &Value, line: &str| {
        cowbell.run(&format!("play --json --resume --id {}", id.as_str().unwrap()), line)
    };
    assert_eq!(send(&first, "1243").events("feedback")[0]["feedback"], "2A2B");
    assert_eq!(send(&second, "1243").events("feedback")[0]["feedback"], "0A0B");
    let won = send(&first, "1234");
    assert!(won.events("start")[0]["id"] == first && won.events("end")[0]["guesses"] == 2);
    assert_eq!(send(&first, "1234").json()["code"], "game_over");
    assert_eq!(send(&"unknown".into(), "1234").json()["code"], "no_such_game");
    assert_eq!(cowbell.json("play --no-save").get("id"), None);
    cowbell.run("play --evil --id 1", "").assert_fails(2, "--id");
}

#[test]
fn players_of_one_daily_or_seed_get_games_of_their_own() {
    let cowbell = Cowbell::new();
    for flags in ["--date 2026-12-25", "--seed 1"] {
        let [a, b, c] = [(); 3].map(|()| cowbell.json(&format!("play {flags}"))["id"].clone());
        assert!(a != b && b != c && a != c, "{flags}");
    }
}

#[test]
fn every_line_gets_an_event() {
    let conversations = [
        ("play --secret 1234", "\n1123\nq\n", "start empty_line repeated_symbol left"),
        ("play --secret 1234", "1234\n5678\n", "start feedback end left"),
        ("play --game highlow", "x\n100\n", "start not_a_number out_of_range"),
        ("play --friend", "11\n1234\n12345\n", "start bad_secret accepted wrong_length"),
        ("crack", "3A1B\nundo\nq\n", "start guess impossible_reply no_such_row left"),
        ("puzzle --seed 1", "out 7\nq\n", "start accepted left"),
    ];
    for (command, input, expected) in conversations {
        let events = objects(&Cowbell::new().run(&format!("{command} --json"), input));
        let names =
            events.iter().map(|it| it.get("code").unwrap_or(&it["event"]).as_str().unwrap());
        assert_eq!(names.collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn every_error_gets_an_object() {
    let errors = [
        ("hint 1234=3A1B", "impossible_reply", 2),
        ("hint 1234=4A0B 5678=4A0B", "contradiction", 1),
        ("explain 1234=4A0B 5678=4A0B", "contradiction", 1),
        ("hint --file missing", "io", 2),
        ("score 1234 1123", "repeated_symbol", 2),
        ("play --length 11", "bad_rules", 2),
        ("play --resume", "nothing_to_resume", 2),
        ("play --bogus", "usage", 2),
        ("review --id 1", "no_such_game", 2),
    ];
    for (command, code, exit_code) in errors {
        let ran = Cowbell::new().run(&format!("{command} --json --lang zh-TW"), "");
        let message = ran.json()["message"].as_str().unwrap().to_owned();
        assert!(ran.json()["code"] == code && !message.is_ascii(), "{ran:?}");
        ran.assert_fails(exit_code, &message);
    }
}

/// Checks that each English text has a Chinese message beside it, and removes the messages.
/// Returns how many there were.
fn take_messages(value: &mut Value, is_english: bool) -> usize {
    match value {
        Value::Array(items) => items.iter_mut().map(|it| take_messages(it, is_english)).sum(),
        Value::Object(fields) => {
            let text = ["text", "reason"].iter().find_map(|&key| fields.get(key)?.as_str());
            let message = fields.get("message").and_then(Value::as_str);
            assert_eq!(text.is_some(), message.is_some(), "{fields:?}");
            assert!(text.is_none() || (text == message) == is_english, "{fields:?}");
            fields.remove("look_message");
            usize::from(fields.remove("message").is_some())
                + fields.values_mut().map(|it| take_messages(it, is_english)).sum::<usize>()
        }
        _ => 0,
    }
}

#[test]
fn only_the_messages_depend_on_the_language() {
    let [english, chinese] = ["en", "zh-CN"].map(|lang| {
        let command = format!("play --game baseball --secret 523 --no-save --json --lang {lang}");
        let input = "abc\n941\n?\n678\nhint\nhint\n942\n523\nreview\n";
        let mut events = Value::from(objects(&Cowbell::new().run(&command, input)));
        assert!(take_messages(&mut events, lang == "en") >= 5);
        events
    });
    assert_eq!(english, chinese);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_chat_bot_in_the_docs_keeps_its_players_apart() {
    let cowbell = Cowbell::new();
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_cowbell"));
    let path =
        format!("{}:{}", program.parent().unwrap().display(), std::env::var("PATH").unwrap());
    let mut bot = std::process::Command::new("python3");
    bot.args(["-c", &crate::support::python_in_docs("commands.md")]);
    bot.env("PATH", path).env("COWBELL_DATA_DIR", cowbell.path("data")).env("PYTHONUTF8", "1");
    let ran = crate::support::finish(bot, b"amy 1123\nbo ?\namy\nbo hint\namy 0\n");
    let is_chinese = |line: &&str| !line.is_ascii();
    assert!(ran.code == 0 && ran.out.lines().filter(is_chinese).count() >= 5, "{ran:?}");
    assert!(ran.out.lines().last().unwrap().starts_with("amy 答案是 "));
    let games = cowbell.json("history")["games"].as_array().unwrap().clone();
    let results = games.iter().map(|it| (it["outcome"].as_str().unwrap(), it["hints"] == 1));
    assert_eq!(results.collect::<Vec<_>>(), [("gave_up", false), ("unfinished", true)]);
}

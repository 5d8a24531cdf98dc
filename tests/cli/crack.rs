use cowbell_rules::{Preset, Reply};
use serde_json::json;

use crate::support::Cowbell;

/// The guesses that `crack` takes for each secret against a bot that answers honestly.
fn guesses_for_every_secret(preset: Preset) -> Vec<u64> {
    let (cowbell, rules) = (Cowbell::new(), preset.rules());
    let mut bot = cowbell.bot(&format!("crack --game {}", preset.name()));
    let play = |secret| {
        bot.expect("start");
        let mut event = bot.expect("guess");
        while event["event"] == "guess" {
            bot.say(Reply::score(
                secret,
                rules.read_guess(event["guess"].as_str().unwrap()).unwrap(),
            ));
            bot.expect("feedback");
            event = bot.next();
        }
        assert_eq!((&event["outcome"], &event["secret"]), (&json!("won"), &json!(secret)));
        bot.say("c");
        event["guesses"].as_u64().unwrap()
    };
    rules.secrets().map(play).collect()
}

#[test]
fn an_honest_bot_is_beaten_for_every_secret() {
    for (preset, total) in [(Preset::OneATwoB, 26274), (Preset::HighLow, 510)] {
        let guesses = guesses_for_every_secret(preset);
        assert_eq!((guesses.iter().sum::<u64>(), guesses.iter().max()), (total, Some(&7)));
    }
}

#[test]
fn a_slip_is_named_and_can_be_mended() {
    let cowbell = Cowbell::new();
    let mut bot = cowbell.bot("crack");
    bot.expect("start");
    for line in ["0A0B", "4567 0A4B", "4589=0A0B"] {
        bot.expect("guess");
        bot.say(line);
        bot.expect("feedback");
    }
    let stuck = bot.expect("contradiction");
    assert_eq!((&stuck["suspects"], &stuck["mends"][0]["fits"]), (&json!([3]), &json!(["0A2B"])));
    for refused in ["1A1B", "edit 4 2B", "edit 3 3A1B", "edit"] {
        bot.say(refused);
        bot.expect("rejected");
    }
    bot.say("edit 3 2B");
    assert_eq!(bot.expect("guess")["remaining"], 9);
    bot.say("undo\nundo");
    bot.expect("guess");
    assert_eq!(bot.expect("guess")["remaining"], 360);
    bot.say("4567 4A\nedit 2 0A4B");
    ["feedback", "end"].iter().for_each(|event| _ = bot.expect(event));
    assert_eq!(bot.expect("guess")["remaining"], 9);
}

#[test]
fn a_lone_direction_is_asked_about() {
    let ran = Cowbell::new().run("crack --game highlow --lang zh-TW", "大\nundo\n大了\n對了\n");
    assert_eq!(
        ran.lines(),
        [
            "我猜 54。（還有 90 種可能）",
            "我猜 31。（還有 44 種可能）",
            "你的答案是 31，一共猜了 2 次。"
        ]
    );
    assert_eq!(ran.err, "你的意思是猜的數字「大了」，還是「小了」？\n目前還沒有任何一筆。\n");
}

#[test]
fn the_same_clues_get_the_same_guess_after_an_undo() {
    let input = "12567=1A1B\nundo\n12567=1A1B\n";
    let ran = Cowbell::new().run("crack --length 5 --json 01234=0A2B", input);
    let guesses: Vec<&str> = ran.out.lines().filter(|line| line.contains("remaining")).collect();
    assert_eq!((guesses.len(), guesses[0], guesses[1]), (4, guesses[2], guesses[3]));
}

#[test]
fn a_cheer_is_a_win() {
    for (flags, cheer) in [("", "答對了"), ("--game highlow", "猜中了")] {
        let ran = Cowbell::new().run(&format!("crack --json {flags}"), cheer);
        assert_eq!(ran.events("end")[0]["outcome"], "won", "{ran:?}");
    }
}

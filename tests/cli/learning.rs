//! Explanations, hints that teach, puzzles and practice.

use std::fs;

use serde_json::{Value, json};

use crate::support::Cowbell;

const LOCK: &str = "682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B";

fn strings(list: &Value) -> String {
    list.as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn explain_gives_steps_as_text_and_as_json() {
    let cowbell = Cowbell::new();
    let sum = cowbell.json("explain 0123=1A1B 4567=0A2B");
    let step = json!({
        "technique": "sum", "rows": [1, 2], "uses": [],
        "text": "Two in 0123 and two in 4567 make all four digits, so 8 and 9 are out.",
        "message": "Two in 0123 and two in 4567 make all four digits, so 8 and 9 are out.",
        "facts": [{ "is": "out", "symbol": "8" }, { "is": "out", "symbol": "9" }],
    });
    assert_eq!(
        (&sum["steps"][0], &sum["answer"], &sum["complete"]),
        (&step, &json!(null), &json!(true))
    );
    assert_eq!(cowbell.json(&format!("explain {LOCK}"))["answer"], "042");
    let chinese = cowbell.run(&format!("explain {LOCK} --lang zh-TW"), "").out;
    assert!(chinese.contains("1. 738 一個都沒中，所以沒有 3、7、8。"), "{chinese}");
    let range = cowbell.run("explain --game highlow 50=大了 25=小了 70=大了", "").out;
    assert!(
        range.contains("from 26 to 49. The middle one, 37, is best") && !range.contains("70 was"),
        "{range}"
    );
    let slip = cowbell.run("explain 0123=0A0B 4567=0A4B 4589=0A0B --json", "");
    slip.assert_fails(1, "Row 3 would fit");
    assert_eq!(slip.json()["steps"].as_array().unwrap().last().unwrap()["contradiction"], true);
}

#[test]
fn cases_are_a_table_in_text_and_a_list_in_json() {
    let (cowbell, rows) = (Cowbell::new(), "0123=0A2B 4567=0A1B 1589=1A1B");
    let text = cowbell.run(&format!("explain {rows}"), "").out;
    assert!(text.contains("\n   If 1 is out:  → 5 + two of 0 2 3 + one of 8 9\n"), "{text}");
    let last_cases = |rows: &str| {
        let steps = cowbell.json(&format!("explain {rows}"))["steps"].as_array().unwrap().clone();
        steps.into_iter().rfind(|step| step["technique"] == "cases").unwrap()["cases"].clone()
    };
    let facts = json!([
        { "is": "out", "symbol": "1" },
        { "is": "in", "symbol": "5" },
        { "is": "count", "symbols": "023", "least": 2, "most": 2 },
        { "is": "count", "symbols": "89", "least": 1, "most": 1 },
    ]);
    assert_eq!(last_cases(rows)[1], json!({ "fails": false, "facts": facts, "because": [] }));
    let struck = &last_cases(&format!("{rows} 1078=1A0B 1296=1A1B"))[0];
    let last_link = struck["because"].as_array().unwrap().last().unwrap();
    assert_eq!((&struck["fails"], &last_link["contradiction"]), (&json!(true), &json!(true)));
}

#[test]
fn explanations_and_puzzles_can_be_pasted_back() {
    let cowbell = Cowbell::new();
    for (seed, lang) in (0..12).zip(["en", "zh-TW", "zh-CN"].iter().cycle()) {
        let made = format!("puzzle --count 1 --level hard --seed {seed} --lang {lang}");
        let clues = &cowbell.json(&made)["puzzles"][0]["clues"];
        for command in
            [format!("explain {} --lang {lang}", strings(clues)), format!("{made} --words"), made]
        {
            let text = cowbell.run(&command, "").out;
            let read = cowbell.run("hint --json --file -", &text);
            assert_eq!(read.code, 0, "{text}{}", read.err);
            assert_eq!(&read.json()["clues"], clues, "{text}");
        }
    }
    // A row that is added below the steps still counts.
    let text = cowbell.run("explain 0123=0A2B 4567=0A1B 1589=1A1B", "").out + "then 1078 1A0B\n";
    let read = cowbell.run("hint --json --file -", text).json();
    assert_eq!(strings(&read["clues"]), "0123=0A2B 4567=0A1B 1589=1A1B 1078=1A0B");
}

#[test]
fn hints_are_new_each_time_and_know_nothing_of_the_secret() {
    let nudges = |secret: &str, input: &str| {
        Cowbell::new().run(&format!("play --json --secret {secret}"), input).events("nudge")
    };
    // Both secrets give these guesses the same replies.
    let input = "hint\n0123\nhint\n4567\nhint\n0123\nhint\n";
    let given = nudges("4598", input);
    assert_eq!(given, nudges("4589", input));
    let facts: Vec<_> = given.iter().map(|it| it["fact"].as_str().unwrap()).collect();
    assert_eq!(facts, ["likely", "absent", "present", "remaining"]);
    assert_eq!(
        (&given[1]["step"]["technique"], &given[3]["step"]["technique"]),
        (&json!("nothing"), &json!("groups"))
    );
    assert_eq!(nudges("4598", "0123\nout 0123\nhint\n")[0]["step"], json!(null));
}

#[test]
fn a_hint_says_where_to_look_then_what_follows_then_the_best_guess() {
    let (cowbell, input) = (Cowbell::new(), "1234\n5678\nhint\nhint\nhint\n4590\n");
    let ran = cowbell.run("play --secret 4590", input);
    let [look, follows, best] = ran.lines()[2..5] else { panic!("{}", ran.out) };
    assert_eq!(look, "Look at 1234 and 5678. What do they tell you about 0 and 9?");
    assert!(follows.ends_with("so 0 and 9 are in."), "{follows}");
    assert!(best.contains("The best guess is") && best.contains(". It tries "), "{best}");
    // The first two steps are one hint, and a program gets them in one event.
    assert_eq!(cowbell.json("history")["games"][0]["hints"], 2);
    let ran = cowbell.run("play --secret 4590 --json", "1234\n5678\nhint\nhint\n");
    let nudge = &ran.events("nudge")[0];
    assert_eq!((&nudge["rows"], &nudge["symbols"]), (&json!([1, 2]), &json!("09")));
    assert_eq!((&nudge["look"], ran.events("hint").len()), (&json!(look), 1));
}

#[test]
fn a_hint_first_points_out_a_wrong_mark() {
    let (cowbell, input) = (Cowbell::new(), "1234\n5678\nout 9\nhint\n");
    let ran = cowbell.run("play --secret 4590", input);
    let hint = ran.lines().pop().unwrap();
    assert!(hint.starts_with("You crossed out 9, but that mark is wrong. Look at"), "{hint}");
    let nudge = &cowbell.run("play --secret 4590 --json", input).events("nudge")[0];
    assert_eq!(nudge["wrong_marks"], json!([{ "is": "out", "symbol": "9" }]));
}

#[test]
fn a_review_gives_reasons_and_is_silent_on_trifles() {
    let review = Cowbell::new().json("review 0123=0A2B 5346=1A2B 3547=0A3B 2345=0A4B 5234=4A0B");
    let reason = |turn: usize| &review["turns"][turn]["reason"];
    assert_eq!((reason(0), reason(1)), (&json!(null), &json!(null)));
    assert_eq!(reason(2)["missed"]["facts"], json!([{ "is": "out", "symbol": "7" }]));
    let halves = Cowbell::new().run("review --game highlow 12=too_low", "").out;
    assert!(
        halves.contains("54, the middle, was better: it leaves at most 45, and 12 could leave 87."),
        "{halves}"
    );
}

#[test]
fn a_puzzle_is_played_saved_and_exported() {
    let cowbell = Cowbell::new();
    let ran = cowbell.run(&format!("puzzle --json {LOCK}"), "12x\n062\nhint\nhint\n042\n");
    assert_eq!(ran.events("rejected").len(), 1);
    assert_eq!(ran.events("wrong"), [json!({ "event": "wrong", "guess": "062", "row": 1 })]);
    let end = &ran.events("end")[0];
    assert_eq!(
        (&end["outcome"], &end["tries"], &end["hints"]),
        (&json!("won"), &json!(2), &json!(2))
    );
    assert_eq!(ran.events("step")[1]["text"], end["steps"][1]["text"]);
    let link = ran.events("start")[0]["link"].as_str().unwrap().to_owned();
    assert!(
        cowbell
            .run(&format!("puzzle https://example.org/#{link}"), "42\n")
            .out
            .contains("The lock is open")
    );
    cowbell
        .run(&format!("puzzle {}", &link[..link.len() - 27]), "")
        .assert_fails(2, "may have been cut");
    cowbell.run("puzzle --seed 1", "giveup\n");
    assert_eq!(cowbell.json("stats")["puzzles"], 1);
    let (export, other) = (cowbell.run("export", "").out, Cowbell::new());
    for added in [json!(1), json!(null)] {
        assert_eq!(other.run("import - --json", &export).json()["puzzles"], added);
    }
    assert_eq!(other.run("export", "").out, export);
    other.run("import -", export.replace("682=", "688=")).assert_fails(2, "Puzzle 1 in the file");
}

#[test]
fn puzzles_are_listed_or_written_as_a_sheet() {
    let cowbell = Cowbell::new();
    let made =
        cowbell.json("puzzle --count 3 --level medium --seed 5 --length 3 --sheet class.html");
    let sheet = fs::read_to_string(cowbell.path("class.html")).unwrap();
    let (tasks, solutions) = sheet.split_once("class=\"solutions\"").unwrap();
    for (number, puzzle) in (1..).zip(made["puzzles"].as_array().unwrap()) {
        let answer =
            cowbell.json(&format!("hint --length 3 {}", strings(&puzzle["clues"])))["candidates"]
                .clone();
        assert_eq!((answer, &puzzle["level"]), (json!([puzzle["answer"]]), &json!("medium")));
        let title = format!("Puzzle {number} · {}", puzzle["answer"].as_str().unwrap());
        assert!(solutions.contains(&title) && !tasks.contains(&title));
    }
    let daily = |flags: &str| {
        cowbell.json(&format!("puzzle --count 1 {flags}"))["puzzles"][0]["answer"].clone()
    };
    assert_eq!(daily("--date 2026-12-25"), daily("--date 2026-12-25"));
    assert_ne!(daily("--date 2026-12-25"), daily("--date 2026-12-26"));
    cowbell.run("puzzle --game highlow", "").assert_fails(2, "no puzzles");
    cowbell.run("puzzle --length 1 --level hard", "").assert_fails(2, "no puzzle of the level");
    assert!(!cowbell.database().exists());
}

#[test]
fn practice_brings_back_the_costliest_turn_until_it_is_answered_well() {
    let cowbell = Cowbell::new();
    assert!(cowbell.run("practice", "").out.contains("nothing to practise"));
    cowbell.run("play --secret 5234", "0123\n5346\n3547\n2345\n5234\n");
    let turns = |ran: &crate::support::Ran| {
        Value::from_iter(ran.events("position").iter().map(|it| it["turn"].clone()))
    };
    let badly = cowbell.run("practice --json", "1123\n3547\nc\n");
    assert_eq!((turns(&badly), badly.events("rejected").len()), (json!([3, 4]), 1));
    let graded = &badly.events("graded")[0];
    assert_eq!(
        (&graded["loss"], &graded["retired"]),
        (&cowbell.json("review")["turns"][2]["loss"], &json!(false))
    );
    assert!(graded["reason"]["text"].as_str().unwrap().contains("7 is out"));
    assert_eq!(cowbell.run("practice --json", "2354\n").events("graded")[0]["retired"], true);
    assert_eq!(turns(&cowbell.run("practice --json", "c\nc\n")), json!([4]));
    let other = Cowbell::new();
    other.run("import -", cowbell.run("export", "").out);
    assert_eq!(turns(&other.run("practice --json", "c\nc\n")), json!([4]));
    let review = cowbell.run("review", "").out;
    let again = review.lines().last().unwrap().split_once("cowbell ").unwrap().1;
    assert_eq!(turns(&cowbell.run(&format!("{again} --json"), "")), json!([3]));
    cowbell.run(&again.replace("turn 3", "turn 6"), "").assert_fails(2, "from 1 to 5");
}

#[test]
fn the_trend_has_the_loss_of_each_game_that_counts() {
    let (cowbell, mut losses) = (Cowbell::new(), Vec::new());
    for (seed, guesses) in [(1, "10\n11\n"), (2, "30\n"), (3, "54\n")] {
        let play = format!("play --game highlow --seed {seed}");
        let end = &cowbell.run(&format!("{play} --no-save --json"), "giveup\n").events("end")[0];
        cowbell.run(&play, format!("{guesses}{}\n", end["secret"].as_str().unwrap()));
        losses.push(cowbell.json("review")["loss"].clone());
    }
    cowbell.run("play --game highlow --secret 50", "10\n50\n");
    for _ in 0..2 {
        let trend = &cowbell.json("stats")["trend"];
        assert_eq!(
            Vec::from_iter(trend.as_array().unwrap().iter().map(|it| it["loss"].clone())),
            losses
        );
    }
    assert!(cowbell.run("stats", "").out.contains("Loss per game"));
}

#[test]
fn check_names_the_row_that_rules_a_guess_out_and_the_history_records_it() {
    let cowbell = Cowbell::new();
    cowbell.run("play --secret 5234", "5234\n");
    let ran = cowbell.run("play --check --secret 5234", "0123\n1045\n2345\n2345\n5234\n");
    assert_eq!(ran.lines()[..4], ["0A2B", "0A2B", "0A4B", "4A0B"]);
    let question = "Look at row 2. 2345 couldn't be the secret. If it were, 1045 would have had \
                    two in place, but it had none. Change it, or send it again to play it anyway.";
    assert_eq!(ran.err.matches(question).count(), 1, "{ran:?}");

    let games = &cowbell.json("history")["games"];
    assert_eq!([&games[0]["checked"], &games[1]["checked"]], [true, false]);
    assert_eq!(cowbell.run("history", "").out.matches("guesses checked").count(), 1);

    cowbell.run("duel", "1234\n");
    cowbell.run("play --resume --check", "").assert_fails(2, "only for games that you play alone");
}

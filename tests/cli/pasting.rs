//! Pasted texts: what is said of them, and cowbell's own output as one of them.

use encoding_rs::{BIG5, GBK};
use serde_json::{Value, json};

use crate::support::Cowbell;

fn clues(flags: &str, text: &str) -> Value {
    let ran = Cowbell::new().run(&format!("hint --json --file - {flags}"), text);
    assert_eq!(ran.code, 0, "{text}\n{ran:?}");
    ran.json()["clues"].clone()
}

#[test]
fn what_was_interpreted_is_shown_and_the_plain_form_is_not() {
    let cowbell = Cowbell::new();
    let ran = cowbell.run("hint --file -", "Al: 4071?\nBo: hm \u{7}\nBo: 2A1B\n982 1B\n");
    let said = "Padded with zeros: 982 → 0982.\nRead as: 4071 2A1B, 0982 0A1B.\nLeft out line 2: \"Bo: hm \\u{7}\"\n";
    assert_eq!(ran.err, said);
    assert_eq!(cowbell.run("hint 4071=2A1B 9825 1B", "").err, "");
    cowbell.run("hint 4071=2A1B hello", "").assert_fails(2, "Clue 2, \"hello\"");
    cowbell.run("hint 4071 2A1B 9825", "").assert_fails(2, "9825 has no reply");
}

#[test]
fn the_rules_follow_the_clues_or_are_named() {
    let cowbell = Cowbell::new();
    let lock = "147=0A1B 189=1A0B 964=0A2B 523=0A0B 286=0A1B";
    for command in ["hint", "review", "solve", "crack"] {
        let ran = cowbell.run(&format!("{command} {lock}"), "");
        assert!(ran.code == 0 && ran.err.contains("3 different digits"), "{ran:?}");
    }
    assert_eq!(cowbell.json(&format!("hint {lock}"))["candidates"], json!(["679"]));
    for (arguments, code, flags) in [
        (&*format!("--game 1a2b {lock}"), 1, "--length 3"),
        ("731=1A 548=1B", 2, "Add --length 3, or --length 4."),
        ("135=0A2B 246=1A1B 789=0A2B", 2, "Add --length 4."),
        ("RRGYB 2 black 1 white", 2, "with --length 5 --alphabet BGOPRY --free-guesses"),
        ("7777=1A", 2, "--free-guesses, or --repeats."),
        ("0123=0A0B 4567=0A0B", 1, "with --repeats."),
        ("40719=1A", 2, "with --length 5."),
        ("50大了 25小了", 2, "with --game highlow, or --game highlow --range 1-100."),
        ("--game highlow 500=too_high", 2, "with --range 1-1000."),
        ("--game highlow --range 1-20 50=too_high", 2, "with --range 10-99."),
    ] {
        cowbell.run(&format!("hint {arguments}"), "").assert_fails(code, flags);
    }
    let bomb = "9:00\tAnn\t終極密碼 1到100\n9:01\tBo\t11\n9:01\tAnn\t太大\n";
    cowbell.run("hint --file -", bomb).assert_fails(2, "with --game highlow --range 1-100.");
    assert_eq!(cowbell.run("hint --json --game highlow --file -", bomb).json()["remaining"], 10);
    cowbell.run("hint --alphabet red,blu,pink", "").assert_fails(2, "one letter for each");
}

#[test]
fn a_pipe_gets_every_unclear_line_and_how_to_write_it() {
    let ran = Cowbell::new().run("hint --file -", "1357\n4071 2A1B\n9825 1B?\n");
    let lines = [
        "-: Unclear line 1, \"1357\": 1357 has no reply that can be read. Write the row like 0123=1A1B, or take the line out.",
        "-: Unclear line 3, \"9825 1B?\": This reads like a question, a maybe or a denial. Write the row as 9825=0A1B, or take the line out.",
    ];
    assert_eq!((ran.code, ran.err.lines().collect()), (2, lines.to_vec()));
}

#[test]
fn a_speaker_chooses_the_game() {
    let chat = "Ann: 4071\nBo Li: 2A1B\nBo Li: 9825\nAnn: 1B\nAnn: 4065\n";
    let ran = Cowbell::new().run("hint --file -", chat);
    ran.assert_fails(2, "Add --speaker Ann, or --speaker \"Bo Li\"");
    assert_eq!(clues("--speaker ann", chat), json!(["4071=2A1B"]));
    let ran = Cowbell::new().run("hint --speaker Ann --file -", chat);
    assert!(ran.err.contains("4065 has no reply yet, so it is set aside."), "{ran:?}");
}

#[test]
fn a_file_in_another_encoding_is_read_or_the_cause_is_named() {
    let run = |lang: &str, bytes: &[u8]| {
        Cowbell::new().run(&format!("hint --json --lang {lang} --file -"), bytes)
    };
    let text = "4071 2A1B\r\n９８２５　０Ａ１Ｂ\r\n";
    let utf16 = Vec::from_iter(
        "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes),
    );
    let (big5, gbk) = (BIG5.encode(text).0, GBK.encode(text).0);
    for (lang, bytes) in [("zh-TW", &*big5), ("zh-CN", &gbk), ("en", &utf16)] {
        assert_eq!(run(lang, bytes).json()["clues"], json!(["4071=2A1B", "9825=0A1B"]), "{lang}");
    }
    for (lang, bytes) in [("en", &*big5), ("zh-CN", &big5), ("zh-TW", &gbk), ("en", &utf16[2..])] {
        let ran = run(lang, bytes);
        let is_read = ran.code == 0 && ran.json()["clues"][1] == "9825=0A1B";
        assert!(is_read || ran.code == 2 && ran.err.contains("UTF-8"), "{lang} {ran:?}");
    }
}

#[test]
fn an_unclear_pair_asks_for_its_order() {
    let table = "try,p,q\n4071,3,2\n";
    Cowbell::new().run("hint --file -", table).assert_fails(2, "--pair-order");
    assert_eq!(clues("--pair-order total,a", table), json!(["4071=2A1B"]));
    assert_eq!(
        Cowbell::new().json("hint --pair-order b,a 4071 1 2")["clues"],
        json!(["4071=2A1B"])
    );
}

#[test]
fn notation_holds_for_a_whole_game_of_crack() {
    let rows = |flags: &str, input: &str| {
        let ran = Cowbell::new().run(&format!("crack --json {flags}"), input);
        ran.events("guess").last().unwrap()["remaining"].clone()
    };
    let plain = rows("", "4071 1A1B\n4256 1A\n");
    assert_eq!(rows("", "Guess 1: 4071 1B1C\n4256 1B\n"), plain);
    assert_eq!(rows("4256=1B", "4071 1B1C\n"), plain);
    assert_eq!(rows("", "4071 1B1C\n4256 0 0\nedit 2 1B\n"), plain);
    assert_eq!(rows("--pair-order total,a", "4071 2 1\n4256 1 1\n"), plain);
    assert_ne!(rows("", "4071 1A1B\n4256 1B\n"), plain);
}

#[test]
fn what_cowbell_prints_can_be_pasted_back() {
    let cowbell = Cowbell::new();
    for (flags, rows) in [
        ("", "0123=0A2B 5346=1A2B 3547=0A3B 2345=0A4B 5346=1A2B 5234=4A0B"),
        ("--game mastermind", "1122=1A0B 3344=0A0B 1344=1A0B"),
        ("--game highlow", "90=too_high 20=too_low 95=too_high 21=too_low 47=correct"),
    ] {
        let expected = json!(rows.split(' ').collect::<Vec<_>>());
        for lang in ["en", "zh-TW", "zh-CN"] {
            let review = cowbell.run(&format!("review --lang {lang} {flags} {rows}"), "");
            assert_eq!(clues(flags, &review.out), expected, "{}", review.out);
            let noted = cowbell.run(
                &format!("hint --lang {lang} {flags} --file -"),
                format!("Title\n{}", rows.replace(' ', "\n")),
            );
            assert_eq!(clues(flags, noted.err.lines().next().unwrap()), expected, "{}", noted.err);
        }
        for command in ["review", "hint"] {
            assert_eq!(
                clues(flags, &cowbell.run(&format!("{command} --json {flags} {rows}"), "").out),
                expected
            );
        }
    }
    let events = cowbell.run("play --secret 5234 --json", "0123\nhint\nhint\n5234\n").out;
    assert_eq!(clues("", &events), json!(["0123=0A2B", "5234=4A0B"]));
    for lang in ["en", "zh-TW"] {
        let duel = cowbell
            .run(&format!("duel --secret 5234 --seed 1 --lang {lang}"), "9876\n0123\n5346\n")
            .out;
        assert_eq!(clues("", &duel), json!(["0123=0A2B", "5346=1A2B"]), "{duel}");
        let bomb = cowbell.run(&format!("bomb --secret 47 --lang {lang}"), "60\n30\n").out;
        assert_eq!(clues("--game highlow", &bomb), json!(["60=too_high", "30=too_low"]), "{bomb}");
    }
}

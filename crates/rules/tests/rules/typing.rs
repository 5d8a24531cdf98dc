use cowbell_rules::{ClueError, GuessError, Preset, Reply, ReplyError, Rules, Settings, Word};
use proptest::prelude::*;

use crate::{codes, numbers, seeded};

#[test]
fn every_form_of_a_guess() {
    let rules = Rules::default();
    for text in [
        "1234",
        "１２３４",
        "1 2 3 4",
        "1,2,3,4",
        "1，2，3，4",
        "[1 2 3 4]",
        "\u{feff}\u{3000}1234 \r",
    ] {
        assert_eq!(rules.read_guess(text).unwrap().to_string(), "1234", "{text}");
    }
    assert_eq!(rules.read_guess("941").unwrap().to_string(), "0941");
    let hex = codes(4, "0-9A-F", false).rules().unwrap();
    assert_eq!(hex.read_guess("c0ｆe").unwrap().to_string(), "C0FE");
    assert_eq!(numbers("1-9999").read_guess("１,２３４").unwrap().to_string(), "1234");
}

#[test]
fn bad_guesses_have_reasons() {
    let rules = Rules::default();
    assert!(matches!(rules.read_guess("abc"), Err(GuessError::UnknownSymbol { found: 'a', .. })));
    assert_eq!(rules.read_guess("52345"), Err(GuessError::WrongLength { found: 5, length: 4 }));
    assert_eq!(rules.read_guess("012"), Err(GuessError::WrongLength { found: 3, length: 4 }));
    assert_eq!(rules.read_guess("1 234"), Err(GuessError::Grouped));
    assert!(matches!(rules.read_guess("1123"), Err(GuessError::Repeated(_))));
    for text in ["9", "100", "-50", "99999999999999999999999"] {
        assert!(
            matches!(numbers("10-99").read_guess(text), Err(GuessError::OutOfRange(_))),
            "{text}"
        );
    }
    for text in ["4.2", "50 60", "", "-"] {
        assert!(
            matches!(numbers("1-9999").read_guess(text), Err(GuessError::NotANumber(_))),
            "{text}"
        );
    }
}

#[test]
fn only_secrets_are_barred_from_a_leading_zero() {
    let rules = Settings { no_leading_zero: true, ..Settings::default() }.rules().unwrap();
    assert!(rules.read_guess("0123").is_ok());
    assert_eq!(rules.read_secret("0123"), Err(GuessError::LeadingZero));
}

#[test]
fn words() {
    let rules = Rules::default();
    for (texts, word) in [
        (&["q", "QUIT", "ｑ\r"][..], Word::Quit),
        (&["0", "０", "giveup", "放棄", "放弃"], Word::GiveUp),
        (&["c", "continue"], Word::Continue),
        (&["?", "？", "help"], Word::Help),
        (&["edit 2 1A 2B"], Word::Edit { row: Some(2), reply: "1a 2b".into() }),
    ] {
        for text in texts {
            assert_eq!(rules.read_word(text), Some(word.clone()), "{text}");
        }
    }
}

#[test]
fn marks_are_words_only_where_a_code_is_guessed() {
    let read = |text| Rules::default().read_word(text);
    assert_eq!(["OUT 7 8", "排除7 8"].map(read), [(); 2].map(|()| Some(Word::Out("7 8".into()))));
    assert_eq!(["in3", "確定３", "确定 3"].map(read), [(); 3].map(|()| Some(Word::In("3".into()))));
    assert_eq!(["clear", "清除"].map(read), [(); 2].map(|()| Some(Word::Clear(String::new()))));
    assert_eq!(read("inch"), None);
    assert_eq!(Word::read("out"), None);
    assert_eq!(Preset::HighLow.rules().read_word("out 7"), None);
    assert_eq!(codes(4, "0-9A-Z", false).rules().unwrap().read_word("out7"), None);
}

#[test]
fn a_whole_guess_is_never_a_word() {
    assert_eq!(numbers("0-9").read_word("0"), None);
    assert_eq!(codes(1, "0-9", false).rules().unwrap().read_word("0"), None);
    let letters = codes(4, "0-9A-Z", true).rules().unwrap();
    assert_eq!(letters.read_word("quit"), None);
    assert_eq!(letters.read_word("q"), Some(Word::Quit));
    assert_eq!(letters.read_word("0"), Some(Word::GiveUp));
}

const FORMS_OF_1A2B: [&str; 19] = [
    "1A2B",
    "1a2b",
    "1A 2B",
    "2B1A",
    "１Ａ２Ｂ",
    "1 2",
    "1,2",
    "1-2",
    "1B2C",
    "1 bull 2 cows",
    "1b2w",
    "1H2B",
    "1 hit 2 blow",
    "1EAT 2BITE",
    "1S2B",
    "2볼 1스트라이크",
    "1Б2К",
    "+1-2",
    "+1 -2",
];

#[test]
fn every_form_of_a_reply() {
    let read = |text| Rules::default().read_reply(text).unwrap().to_string();
    for text in FORMS_OF_1A2B.into_iter().chain(["2C1B", "2w 1b", "1 bull, and 2 cows"]) {
        assert_eq!(read(text), "1A2B", "{text}");
    }
    assert_eq!(["1A", "2B", "4A", "2C"].map(read), ["1A0B", "0A2B", "4A0B", "0A2B"]);
    assert_eq!(["答對了", "猜中了", "1 a", "01A02B"].map(read), ["4A0B", "4A0B", "1A0B", "1A2B"]);
    assert_eq!(["OUT", "아웃", "낫싱"].map(read), ["0A0B"; 3]);
}

#[test]
fn impossible_replies_have_reasons() {
    let read = |text| Rules::default().read_reply(text);
    assert!(matches!(read("3A1B"), Err(ReplyError::LastCannotBeMisplaced(_))));
    assert_eq!(read("2A3B"), Err(ReplyError::TooMany { length: 4 }));
    assert_eq!(read("999999999999A"), Err(ReplyError::TooMany { length: 4 }));
    for text in ["", "12", "1A2A", "1B2B", "A", "1A2", "1A2B1C", "大了"] {
        assert_eq!(read(text), Err(ReplyError::NotFeedback), "{text}");
    }
    assert_eq!(
        codes(4, "1-6", false).rules().unwrap().read_reply("1A"),
        Err(ReplyError::TooFew { least: 2 })
    );
}

#[test]
fn directions() {
    for (texts, reply) in [
        (
            &["大了", "太大", "too high", "lower", "再小一點", "再小一点", "too_high"][..],
            Ok(Reply::TooHigh),
        ),
        (&["小了", "太小", "Too Low", "higher", "再大一點", "再大一点"], Ok(Reply::TooLow)),
        (&["correct", "對了", "对了！", "答對了", "猜中了"], Ok(Reply::Correct)),
        (&["大", "小", "h", "L"], Err(ReplyError::AmbiguousDirection)),
    ] {
        for text in texts {
            assert_eq!(Preset::HighLow.rules().read_reply(text), reply, "{text}");
        }
    }
}

#[test]
fn every_form_of_a_clue() {
    for guess in ["0123", "123", "０１２３", "0 1 2 3", "0,1,2,3", "[0 1 2 3]"] {
        for joint in ["=", ":", "：", ",", ";", "->", " → ", "\t", "  "] {
            for reply in FORMS_OF_1A2B {
                let text = format!("{guess}{joint}{reply}");
                let clue = Rules::default().read_clue(&text).map(|clue| clue.to_string());
                assert_eq!(clue.as_deref(), Ok("0123=1A2B"), "{text}");
            }
        }
    }
    assert_eq!(numbers("1-100").read_clue("50 too high").unwrap().to_string(), "50=too_high");
}

#[test]
fn a_bad_clue_blames_the_bad_half() {
    let read = |text| Rules::default().read_clue(text).unwrap_err();
    assert!(matches!(read("1123=1A2B"), ClueError::Guess(GuessError::Repeated(_))));
    assert!(matches!(read("0123=3A1B"), ClueError::Reply(ReplyError::LastCannotBeMisplaced(_))));
    assert_eq!(read("0123=maybe"), ClueError::Reply(ReplyError::NotFeedback));
    assert_eq!(read("0123"), ClueError::Incomplete);
}

#[test]
fn padding_never_hides_a_slip_in_a_clue() {
    let rules = codes(4, "0-9", true).rules().unwrap();
    for text in ["1 2B", "1 2 1", "4 5 6 1 1"] {
        assert!(rules.read_clue(text).is_err(), "{text}");
    }
    for (text, clue) in [("1=2B", "0001=0A2B"), ("1,2,1", "0001=2A1B"), ("4 5 6 1A", "0456=1A0B")] {
        assert_eq!(rules.read_clue(text).unwrap().to_string(), clue);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_accepted_is_legal(text in "[0-4ABc大了 ,=+\\-\\[\\]é１]{0,12}") {
        for rules in Preset::ALL.map(Preset::rules) {
            let guesses = [rules.read_guess(&text).ok(), rules.read_clue(&text).ok().map(|clue| clue.guess)];
            for guess in guesses.into_iter().flatten() {
                prop_assert_eq!(rules.check_guess(guess), Ok(guess));
            }
        }
    }
}

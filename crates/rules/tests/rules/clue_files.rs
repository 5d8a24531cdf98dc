use cowbell_rules::{FileError, MAX_CLUES, MAX_FILE_BYTES, Preset, Reader, Rules};

use crate::pasted::clues;

const CLEAN: &str = "0123=0A2B 5346=1A2B";

/// The clues, or the numbers of the unclear lines.
fn read(rules: Rules, text: impl AsRef<str>) -> Result<String, FileError> {
    let read = Reader::new(rules).read(text.as_ref())?;
    let unclear = Vec::from_iter(read.questions.iter().map(|it| it.line.number));
    Ok(if unclear.is_empty() { clues(&read) } else { format!("{unclear:?}") })
}

#[test]
fn layouts() {
    for text in [
        "0123=0A2B\n5346=1A2B\n",
        "\u{feff}0123=0A2B\r\n5346=1A2B",
        "0123 0A2B\r5346 1A2B\r",
        "\"0123\",\"0A2B\"\n,\n\n\"5346\",\"1A2B\",,\n",
        "guess;A;B\n123;0;2\n5346;1;2\n",
        "1A2B,,\n\"# note\"\n123.0,0.0,2.0\n5346.0,1.0,2.0\n",
        "猜測,B數,A數\nmy game\n0123,2,0\n5346,2,1\n",
        "Cows and Bulls\nPlayer B vs Player A\n0123 0 2\n5346 1 2\n",
        "guess,B,A\n0123,2,0\n5346,2,1\n",
        "# Friday\n0123=2B # a start\n#4567=0A0B\n5346=1A2B",
        "1. 0123 0A2B\n2) 5346 1A2B",
        "1.0123 0A2B\n(2)5346 1A2B",
        "1A2B 紀錄\n第1次：０１２３ → ０Ａ２Ｂ\n第 2 次 5346 1A2B",
        "Game 1A2B\n2026-1-2\nrow\tguess\tA\tB\n1\t0123\t0\t2\n2\t5346\t1\t2",
        "0123-0A2B\n1A2B,5346\n\nthe end",
        "0,1,2,3,0,2\n5,3,4,6,1,2",
    ] {
        assert_eq!(read(Rules::default(), text).as_deref(), Ok(CLEAN), "{text}");
    }
}

#[test]
fn skipped_titles_are_listed() {
    let read = Reader::new(Rules::default()).read("My game\n\nguess,reply\n0123,0A2B").unwrap();
    assert!(read.left_out.iter().map(|line| line.number).eq([1, 3]));
}

#[test]
fn a_damaged_clue_is_never_dropped() {
    for bad in [
        "1123=0A2B",
        "O123 0A2B",
        "abcd=0A2B",
        "0123",
        "0123 0A2X",
        "01234 0A2B",
        "0123 3A1B",
        "n/a,0,2",
        ",0A2B",
        "NaN,1A2B",
        "0123,1A,#N/A",
    ] {
        let first = read(Rules::default(), format!("title\n{bad}\n5346=1A2B"));
        assert_eq!(first.as_deref(), Ok("[2]"), "{bad}");
    }
    for bad in ["NaN,大了", ",小了", "5O,大了"] {
        let first = read(Preset::HighLow.rules(), format!("猜測,結果\n{bad}\n25,小了"));
        assert_eq!(first.as_deref(), Ok("[2]"), "{bad}");
    }
    assert_eq!(read(Rules::default(), "only words"), Err(FileError::NoClues));
}

#[test]
fn limits() {
    let rules = Rules::default();
    assert_eq!(read(rules, "\n".repeat(MAX_FILE_BYTES + 1)), Err(FileError::TooLarge));
    assert_eq!(read(rules, "#".repeat(4097)), Err(FileError::LineTooLong { line: 1 }));
    assert!(read(rules, "0123=1A\n".repeat(MAX_CLUES)).is_ok());
    assert_eq!(read(rules, "0123=1A\n".repeat(MAX_CLUES + 1)), Err(FileError::TooManyClues));
}

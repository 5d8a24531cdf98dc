use cowbell_rules::{
    ClueError, FileError, MAX_CLUES, MAX_FILE_BYTES, Preset, Reader, Rules, SourceLine,
};
use encoding_rs::{BIG5, GBK};

use crate::numbers;

const CLEAN: &str = "0123=0A2B 5346=1A2B";

fn read(rules: Rules, bytes: impl AsRef<[u8]>) -> Result<String, FileError> {
    let clues = Reader::new(rules).read_bytes(bytes.as_ref())?.clues();
    Ok(clues.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn refused_line(read: Result<String, FileError>) -> (SourceLine, ClueError) {
    let Err(FileError::Line { line, cause }) = read else { panic!("{read:?}") };
    (line, cause)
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
fn encodings() {
    let text = "猜測\r\n第1次 ０１２３：0A2B\r\n第2次 5346→1A2B\r\n";
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        BIG5.encode(text).0.to_vec(),
        GBK.encode(text).0.to_vec(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        b"Partie \xe0 deux\n0123=0A2B\n5346=1A2B".to_vec(),
    ] {
        assert_eq!(read(Rules::default(), &bytes).as_deref(), Ok(CLEAN), "{bytes:?}");
    }
    let directions = GBK.encode("50 太小\n75 大了").0;
    assert_eq!(read(Preset::HighLow.rules(), directions).as_deref(), Ok("50=too_low 75=too_high"));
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
        assert_eq!(refused_line(first).0.number, 2, "{bad}");
    }
    for bad in ["NaN,大了", ",小了", "5O,大了"] {
        let first = read(Preset::HighLow.rules(), format!("猜測,結果\n{bad}\n25,小了"));
        assert_eq!(refused_line(first).0, SourceLine { number: 2, text: bad.into() });
    }
    let later = read(Rules::default(), "0123=0A2B\n\n4567");
    assert_eq!(refused_line(later).0.number, 3);
    assert_eq!(read(Rules::default(), "only words"), Err(FileError::NoClues));
}

#[test]
fn a_row_number_that_could_be_part_of_the_guess_is_an_error() {
    let read = read(numbers("1-9999"), "1,500,too high");
    assert_eq!(refused_line(read).1, ClueError::Ambiguous);
}

#[test]
fn limits() {
    let rules = Rules::default();
    assert_eq!(read(rules, vec![b'\n'; MAX_FILE_BYTES + 1]), Err(FileError::TooLarge));
    assert_eq!(read(rules, "#".repeat(4097)), Err(FileError::LineTooLong { line: 1 }));
    assert!(read(rules, "0123=1A\n".repeat(MAX_CLUES)).is_ok());
    assert_eq!(read(rules, "0123=1A\n".repeat(MAX_CLUES + 1)), Err(FileError::TooManyClues));
}

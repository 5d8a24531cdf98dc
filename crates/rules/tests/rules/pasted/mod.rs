//! Texts as people paste them. A ` / ` ends a line.

mod forms;
mod misreads;

use cowbell_rules::{ClueError, FileError, Reader, Rules, Transcript};

fn read(reader: Reader, text: &str) -> Result<Transcript, FileError> {
    reader.read(&text.replace(" / ", "\n"))
}

fn clues(transcript: &Transcript) -> String {
    transcript.clues().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_all_read(reader: Reader, expected: &str, texts: &[&str]) {
    let outcomes = texts.iter().map(|text| (text, read(reader, text).map(|it| clues(&it))));
    let wrong: Vec<_> = outcomes.filter(|(_, read)| read.as_deref() != Ok(expected)).collect();
    assert!(wrong.is_empty(), "{}", wrong.iter().map(|it| format!("{it:?}\n")).collect::<String>());
}

#[track_caller]
fn assert_all_refused(reader: Reader, cases: &[(&str, usize, ClueError)]) {
    let is_right = |(text, number, why): &&(&str, usize, ClueError)| matches!(read(reader, text), Err(FileError::Line { line, cause }) if line.number == *number && cause == *why);
    let wrong: Vec<_> = cases
        .iter()
        .filter(|it| !is_right(it))
        .map(|it| (it.0, read(reader, it.0).map(|it| clues(&it))))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.iter().map(|it| format!("{it:?}\n")).collect::<String>());
}

fn usual() -> Reader {
    Reader::new(Rules::default()).setting_length(true)
}

const GAME: &str = "4071=2A1B 9825=0A1B";

//! Texts as people paste them. A ` / ` ends a line.

mod chats;
mod forms;
mod misreads;
mod questions;

use cowbell_rules::{ClueError, Reader, Reading, Rules, Transcript};

#[track_caller]
pub fn read(reader: &Reader, text: &str) -> Transcript {
    reader.read(&text.replace(" / ", "\n")).unwrap_or_else(|error| panic!("{text}: {error}"))
}

pub fn clues(transcript: &Transcript) -> String {
    transcript.clues().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// The clues, and then the line and the cause of each question.
fn outcome(reader: &Reader, text: &str) -> (String, Vec<(usize, ClueError)>) {
    match reader.read(&text.replace(" / ", "\n")) {
        Ok(read) => (
            clues(&read),
            read.questions.into_iter().map(|it| (it.line.number, it.cause)).collect(),
        ),
        Err(error) => (error.to_string(), Vec::new()),
    }
}

#[track_caller]
fn assert_all<T: AsRef<str>>(
    reader: &Reader,
    texts: impl IntoIterator<Item = T>,
    holds: impl Fn(usize, &str, &[(usize, ClueError)]) -> bool,
) {
    let mut wrong = String::new();
    for (index, text) in texts.into_iter().enumerate() {
        let (clues, questions) = outcome(reader, text.as_ref());
        if !holds(index, &clues, &questions) {
            wrong += &format!("{:?} gave {clues} {questions:?}\n", text.as_ref());
        }
    }
    assert!(wrong.is_empty(), "\n{wrong}");
}

#[track_caller]
pub fn assert_all_read(reader: &Reader, expected: &str, texts: &[&str]) {
    assert_all(reader, texts, |_, clues, questions| clues == expected && questions.is_empty());
}

/// Each text gets a question about the line with this number, for this cause.
#[track_caller]
pub fn assert_all_asked(reader: &Reader, cases: &[(&str, usize, ClueError)]) {
    assert_all(reader, cases.iter().map(|it| it.0), |index, _, questions| {
        questions.contains(&(cases[index].1, cases[index].2.clone()))
    });
}

#[track_caller]
fn assert_last_lines_asked(reader: &Reader, cause: ClueError, texts: &[&str]) {
    let cases = texts.iter().map(|&text| (text, text.split(" / ").count(), cause.clone()));
    assert_all_asked(reader, &cases.collect::<Vec<_>>());
}

/// The readings of the first question, in short.
#[track_caller]
fn offers(reader: &Reader, text: &str) -> String {
    let short = |reading: &Reading| match reading {
        Reading::Clue(clue) => clue.to_string(),
        Reading::NotAClue => "-".into(),
        Reading::TakeBack(guess) => format!("-{guess}"),
        Reading::NewGame => "new".into(),
        Reading::Speakers(names) => names.join("+"),
        Reading::Rules(Rules::Codes(codes)) => codes.length().to_string(),
        Reading::Rules(Rules::Numbers(range)) => range.to_string(),
    };
    let read = read(reader, text);
    let question = read.questions.first().unwrap_or_else(|| panic!("{text}: {}", clues(&read)));
    question.readings.iter().map(short).collect::<Vec<_>>().join(" ")
}

/// The clues after the questions are answered in turn, each with the reading at that index.
#[track_caller]
fn settled(reader: &Reader, text: &str, choices: &[usize]) -> String {
    let mut reader = reader.clone();
    for &choice in choices {
        let mut question = read(&reader, text).questions.remove(0);
        reader.answer(question.id, question.readings.remove(choice));
    }
    let read = read(&reader, text);
    assert_eq!(read.questions, [], "{text}");
    clues(&read)
}

/// The reader for a player who has chosen no more than the kind of game.
pub fn open(rules: Rules) -> Reader {
    let mut reader = Reader::new(rules);
    reader.may_set_rules = true;
    reader
}

pub fn usual() -> Reader {
    open(Rules::default())
}

const GAME: &str = "4071=2A1B 9825=0A1B";

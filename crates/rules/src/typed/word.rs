//! Reading commands such as `hint` and `quit`.

use crate::Rules;
use crate::text::normalize;

/// A line that is no guess and no reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    /// Leave the game, which stays saved.
    Quit,
    /// End the game and see the secret.
    GiveUp,
    /// Play another game.
    Continue,
    /// List the words.
    Help,
    /// Get a hint.
    Hint,
    /// Review the game that just ended.
    Review,
    /// Take the last row back.
    Undo,
    /// Correct the reply of a row: `edit ROW REPLY`.
    Edit {
        /// The row, counted from 1. `None` if it is no number.
        row: Option<usize>,
        /// The new reply, not yet read.
        reply: String,
    },
    /// Cross symbols out: `out 789`. It holds the symbols' text, not yet read.
    Out(String),
    /// Mark symbols as certain: `in 3`.
    In(String),
    /// Remove the marks of some symbols, or with none named, of all: `clear 7`, `clear`.
    Clear(String),
}

impl Word {
    /// Reads a word where no guess is expected. The words for marks aren't read here, since `out`
    /// is also a reply in baseball.
    pub fn read(text: &str) -> Option<Self> {
        let text = normalize(text).to_ascii_lowercase();
        Some(match text.as_str() {
            "q" | "quit" | "exit" | "離開" | "离开" | "退出" => Self::Quit,
            "0" | "giveup" | "give up" | "放棄" | "放弃" => Self::GiveUp,
            "c" | "continue" | "繼續" | "继续" => Self::Continue,
            "?" | "help" | "說明" | "帮助" => Self::Help,
            "hint" | "!" | "提示" => Self::Hint,
            "r" | "review" | "復盤" | "复盘" => Self::Review,
            "u" | "undo" | "復原" | "撤销" => Self::Undo,
            _ => return read_edit(&text),
        })
    }
}

fn read_edit(text: &str) -> Option<Word> {
    let rest = ["edit", "修改"].iter().find_map(|word| text.strip_prefix(word))?.trim_start();
    let (row, reply) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    Some(Word::Edit { row: row.parse().ok(), reply: reply.trim().to_owned() })
}

fn read_mark(text: &str) -> Option<Word> {
    let line = normalize(text).to_ascii_lowercase();
    // Chinese needs no space after the word, but `inch` is no `in`.
    let symbols_after = |word: &&str| {
        let rest = line.strip_prefix(word)?;
        (!word.is_ascii() || !rest.starts_with(char::is_alphabetic)).then(|| rest.trim().to_owned())
    };
    let read = |words: &[&str]| words.iter().find_map(symbols_after);
    (read(&["out", "排除"]).map(Word::Out))
        .or_else(|| read(&["in", "確定", "确定"]).map(Word::In))
        .or_else(|| read(&["clear", "清除"]).map(Word::Clear))
}

impl Rules {
    /// Reads a word where a guess is expected. A whole legal guess is never a word: that goes for
    /// `0` with one digit, and for `quit` with four letters.
    ///
    /// ```
    /// use cowbell_rules::{Rules, Word};
    ///
    /// assert_eq!(Rules::default().read_word("提示"), Some(Word::Hint));
    /// assert_eq!(Rules::default().read_word("0123"), None);
    /// ```
    pub fn read_word(&self, text: &str) -> Option<Word> {
        let can_mark = |_: &Word| matches!(self, Self::Codes(_)) && self.read_guess(text).is_err();
        let word = Word::read(text).filter(|_| !self.is_whole_guess(text));
        word.or_else(|| read_mark(text).filter(can_mark))
    }
}

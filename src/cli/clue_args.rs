//! Clues as arguments, or from a file, and the rules that they are read under.

use std::ffi::OsString;
use std::path::PathBuf;

use cowbell_game::Contradiction;
use cowbell_middle::helper::other_rules;
use cowbell_rules::{
    Clue, ClueError, FileError, MAX_FILE_BYTES, PairOrder, Reader, Rules, SourceLine, Transcript,
};
use cowbell_words::{Lang, Wording, quoted, t};

use super::context::{Context, Done, Failure};
use super::rule_args::RuleArgs;
use crate::terminal::codes::Coded;
use crate::terminal::ui::layout::warn;

/// A shell splits an unquoted `0 1 2 3 1 bull 2 cows` into many arguments.
const MOST_PARTS: usize = 8;

#[derive(clap::Args)]
pub struct ClueArgs {
    #[arg(value_name = "CLUE")]
    clues: Vec<OsString>,
    #[arg(long, value_name = "FILE", conflicts_with = "clues")]
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "ORDER")]
    pair_order: Option<PairOrder>,
    #[command(flatten)]
    pub rules: RuleArgs,
}

/// The clues as they were read.
pub struct Given {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub transcript: Transcript,
    source: Source,
}

struct Source {
    reader: Reader,
    bytes: Vec<u8>,
}

impl Source {
    fn other_flags(&self, lang: Lang) -> Option<String> {
        let is_short = self.bytes.len() <= other_rules::MOST_BYTES;
        let others = is_short
            .then(|| other_rules::for_text(self.reader, |it| it.read_bytes(&self.bytes).ok()));
        lang.other_flags(self.reader.rules(), &others?)
    }
}

impl Given {
    /// The flags under which a secret would fit.
    pub fn other_flags(&self, lang: Lang) -> Option<String> {
        self.source.other_flags(lang)
    }

    pub fn contradiction(&self, contradiction: &Contradiction, context: &Context) -> Failure {
        context.contradiction(contradiction, self.other_flags(context.lang))
    }
}

impl ClueArgs {
    pub fn is_empty(&self) -> bool {
        self.clues.is_empty() && self.file.is_none()
    }

    pub fn only_argument(&self) -> Option<&str> {
        if let [only] = &self.clues[..] { only.to_str() } else { None }
    }

    pub fn read(&self, context: &Context) -> Done<Given> {
        let (lang, rules) = (context.lang, self.rules.rules(context)?);
        let reader = Reader::new(rules)
            .with_pair_order(self.pair_order)
            .setting_length(!self.rules.is_given());
        let (bytes, is_text) = match &self.file {
            Some(path) => (context.read_file(path, MAX_FILE_BYTES)?, true),
            None => {
                let lines = self.argument_lines(&rules, context)?;
                (lines.join("\n").into_bytes(), lines.iter().any(|line| line.contains('\n')))
            }
        };
        let read = match reader.read_bytes(&bytes) {
            // A pasted text may have lines of talk, but a typed argument that is no clue is a slip.
            Ok(Transcript { mut left_out, .. }) if !is_text && !left_out.is_empty() => {
                Err(FileError::Line { line: left_out.swap_remove(0), cause: ClueError::Incomplete })
            }
            read => read,
        };
        let mut source = Source { reader, bytes };
        let transcript = read.map_err(|unread| {
            let reason = self.explain(&unread, is_text, lang);
            let advice = match unread {
                FileError::Line { cause: ClueError::UnclearPair, .. } => {
                    Some(t!(lang, "read-ask-order"))
                }
                _ => source.other_flags(lang),
            };
            let message = [reason].into_iter().chain(advice).collect::<Vec<_>>().join("\n");
            Failure::Refused { code: unread.code(), message }
        })?;
        lang.what_was_read(&transcript).iter().for_each(|line| warn(line));
        if let Some(path) = self.file.as_ref().filter(|_| transcript.rows.is_empty()) {
            warn(&lang.about_file(path, &FileError::NoClues));
        }
        let rules = transcript.reader.rules();
        source.reader = reader.under(rules);
        Ok(Given { rules, clues: transcript.clues(), transcript, source })
    }

    fn explain(&self, unread: &FileError, is_text: bool, lang: Lang) -> String {
        let about_argument = |row, text: &str, reason| {
            t!(lang, "bad-clue", row = row, text = quoted(text), reason = reason)
        };
        match (&self.file, unread) {
            (Some(path), _) => lang.about_file(path, unread),
            (_, FileError::Line { line: SourceLine { number, text, .. }, cause }) if !is_text => {
                about_argument(*number, text, cause.text(lang))
            }
            (_, FileError::NoClues) if !is_text => {
                about_argument(1, &self.clues[0].to_string_lossy(), t!(lang, "clue-incomplete"))
            }
            _ => unread.text(lang),
        }
    }

    /// Joins the arguments that belong to one clue.
    fn argument_lines(&self, rules: &Rules, context: &Context) -> Done<Vec<String>> {
        let makes_sense =
            |text: &str| Reader::new(*rules).read(text).is_ok() || rules.read_reply(text).is_ok();
        let texts: Vec<String> =
            self.clues.iter().map(|it| context.decode(it, makes_sense)).collect::<Done<_>>()?;
        let (mut lines, mut rest) = (Vec::new(), &texts[..]);
        while let [first, others @ ..] = rest {
            let is_part = |text: &&String| {
                !text.contains('=') && !text.contains(char::is_whitespace)
                    || rules.read_reply(text).is_ok()
            };
            let loose = 1 + others.iter().take_while(is_part).count();
            let is_clue = |&parts: &usize| rules.read_clue(&rest[..parts].join(" ")).is_ok();
            let parts = (1..=loose.min(MOST_PARTS)).rev().find(is_clue);
            let parts = parts.unwrap_or(if first.contains('=') {
                1
            } else {
                loose.min(MOST_PARTS * MOST_PARTS)
            });
            lines.push(rest[..parts].join(" "));
            rest = &rest[parts..];
        }
        Ok(lines)
    }
}

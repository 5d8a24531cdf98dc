//! Clues as arguments, or from a file, and the rules that they are read under.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use cowbell_game::Contradiction;
use cowbell_middle::helper::other_rules;
use cowbell_rules::{
    Clue, ClueError, FileError, MAX_FILE_BYTES, PairOrder, Question, Reader, Reading, Rules,
    Transcript,
};
use cowbell_words::{Lang, Wording, quoted, t};

use super::context::{Context, Done, Failure};
use super::rule_args::RuleArgs;
use crate::terminal::codes::Coded;
use crate::terminal::helper::questions;
use crate::terminal::ui::encoding::decode_file;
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
    #[arg(long, value_name = "NAME")]
    speaker: Vec<String>,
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
    text: String,
}

impl Source {
    fn other_flags(&self, lang: Lang) -> Option<String> {
        lang.other_flags(self.reader.rules(), &other_rules::for_text(&self.reader, &self.text))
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

    /// Reads the clues. A person at a terminal is asked about each unclear line.
    pub fn read(&self, context: &Context) -> Done<Given> {
        let (lang, mut source) = (context.lang, self.source(context)?);
        let can_ask = !context.json && io::stdin().is_terminal() && io::stderr().is_terminal();
        let transcript = loop {
            let read = source.reader.read(&source.text);
            let read = read.map_err(|error| self.refuse(&error, &source, lang))?;
            let Some(question) = read.questions.first() else { break read };
            let rules = read.reader.rules();
            // A slip in an argument is quicker to fix in the shell, and other rules need flags.
            let is_slip = source.reader.is_typed && question.readings == [Reading::NotAClue];
            let flags =
                other_rules::are_in_doubt(&read).then(|| source.other_flags(lang)).flatten();
            let asks = can_ask && !is_slip && (flags.is_none() || !read.rows.is_empty());
            match asks.then(|| questions::ask(question, rules, lang)).transpose()?.flatten() {
                Some(reading) => source.reader.answer(question.id, reading),
                None => return Err(self.list_questions(&read, flags, lang)),
            }
        };
        lang.what_was_read(&transcript).iter().for_each(|line| warn(line));
        if let Some(path) = self.file.as_ref().filter(|_| transcript.rows.is_empty()) {
            warn(&lang.about_file(path, &FileError::NoClues));
        }
        let rules = transcript.reader.rules();
        source.reader = source.reader.under(rules);
        Ok(Given { rules, clues: transcript.clues(), transcript, source })
    }

    fn source(&self, context: &Context) -> Done<Source> {
        let (rules, settings) = (self.rules.rules(context)?, self.rules.settings());
        let mut reader = Reader::new(rules).with_pair_order(self.pair_order);
        reader.answer(0, Reading::Speakers(self.speaker.clone()));
        // Naming a code game fixes its length, but naming higher/lower leaves its range open.
        let is_named = self.rules.game.is_some() && matches!(rules, Rules::Codes(_));
        reader.may_set_rules = !is_named && settings.length.is_none() && settings.range.is_none();
        let text;
        if let Some(path) = &self.file {
            let bytes = context.read_file(path, MAX_FILE_BYTES)?;
            (text, reader.may_be_garbled) = decode_file(&bytes, context.lang);
        } else {
            let lines = self.argument_lines(&rules, context)?;
            reader.is_typed = !lines.iter().any(|line| line.contains('\n'));
            text = lines.join("\n");
        }
        Ok(Source { reader, text })
    }

    fn refuse(&self, error: &FileError, source: &Source, lang: Lang) -> Failure {
        let advice = source.reader.may_be_garbled.then(|| t!(lang, "remedy-utf-8"));
        let lines = [Some(self.in_file(error, lang)), source.other_flags(lang).or(advice)];
        let message = lines.into_iter().flatten().collect::<Vec<_>>().join("\n");
        Failure::Refused { code: error.code(), message }
    }

    /// One error for all the unclear lines, with how to write each.
    fn list_questions(&self, read: &Transcript, flags: Option<String>, lang: Lang) -> Failure {
        let explain = |question: &Question| {
            let Question { line, cause, .. } = question;
            let (row, text) = (line.number, quoted(&line.text));
            let remedy = questions::remedy(question, read.reader.rules(), lang);
            if !read.reader.is_typed {
                return lang.sentences([self.in_file(question, lang), remedy]);
            }
            let said = t!(lang, "bad-clue", row = row, text = text, reason = cause.text(lang));
            lang.sentences(
                [said]
                    .into_iter()
                    .chain((question.readings != [Reading::NotAClue]).then_some(remedy)),
            )
        };
        let is_named = read.questions.iter().any(|it| it.cause == ClueError::Garbled);
        let advice = (read.reader.may_be_garbled && !is_named).then(|| t!(lang, "remedy-utf-8"));
        let lines: Vec<_> = read.questions.iter().map(explain).chain(flags).chain(advice).collect();
        Failure::Refused { code: read.questions[0].cause.code(), message: lines.join("\n") }
    }

    fn in_file(&self, reason: &impl Wording, lang: Lang) -> String {
        self.file.as_ref().map_or_else(|| reason.text(lang), |path| lang.about_file(path, reason))
    }

    /// Joins the arguments that belong to one clue.
    fn argument_lines(&self, rules: &Rules, context: &Context) -> Done<Vec<String>> {
        let texts: Vec<String> =
            self.clues.iter().map(|it| context.decode(it)).collect::<Done<_>>()?;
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

//! Finding the replies among some tokens, and reading a reply that stands alone.

use std::ops::Range;

use super::counts::{self, Found};
use super::notation::{Form, Notation, Said};
use super::token::{Kind, Token, count_at, fold, has_any, tokens};
use super::vocabulary::Sense::*;
use super::{direction, sentence};
use crate::{ClueError, Feedback, Reply, ReplyError, Rules};

impl Rules {
    /// Reads a reply such as `1A2B`, `1 2`, `1B2C` or `+1-2`, or in higher/lower one such as `大了`
    /// or `too low`. A reply that no secret could give is refused.
    ///
    /// ```
    /// let rules = cowbell_rules::Rules::default();
    /// assert_eq!(rules.read_reply("●○○")?.to_string(), "1A2B");
    /// assert!(rules.read_reply("3A1B").is_err());
    /// # Ok::<(), cowbell_rules::ReplyError>(())
    /// ```
    pub fn read_reply(&self, text: &str) -> Result<Reply, ReplyError> {
        let written = self.whole_reply(text).written();
        written.and_then(|it| Notation::default().reply(it, self)).map_err(|cause| match cause {
            ClueError::Reply(error) => error,
            _ => self.no_reply(),
        })
    }

    /// Every pair of labelled counts in a text, such as `1A2B` or `Bulls: 1, Cows: 2`. They aren't
    /// checked, so a faulty program's 3A3B is found too.
    pub fn counts_in(&self, text: &str) -> Vec<Feedback> {
        let text = fold(&text.replace('\n', ", "));
        let counts = |(_, said): Found| said.readings.first()?.labelled_counts();
        marked(&tokens(&text, None), self).into_iter().filter_map(counts).collect()
    }

    /// The error for a text that is no reply of this game.
    pub(crate) fn no_reply(&self) -> ReplyError {
        match self {
            Self::Codes(_) => ReplyError::NotFeedback,
            Self::Numbers(_) => ReplyError::NotADirection,
        }
    }

    /// The reply that `text` is, with nothing around it but punctuation and fillers.
    pub(crate) fn whole_reply(&self, text: &str) -> Said {
        let text = fold(text);
        let tokens = tokens(&text, None);
        let is_spare = |it: &Token| {
            it.is_mark("!.。,~()[]")
                || it.is_any(&[Filler, Verb, OfThose]) && counts::label(it).is_none()
        };
        let is_whole = |(span, said): &Found| {
            // A sentence passes over remarks, but the remark mustn't be a guess.
            let is_guess =
                |it: &Token| it.text.starts_with(char::is_numeric) && it.count().is_none();
            tokens[..span.start].iter().chain(&tokens[span.end..]).all(is_spare)
                && said.form != Form::Loose
                && !(said.form == Form::Worded && tokens.iter().any(is_guess))
        };
        let found = marked(&tokens, self).into_iter().next().or_else(|| unmarked(&tokens, self));
        found.filter(is_whole).map_or(Said::unclear(self.no_reply(), Form::Loose), |it| it.1)
    }
}

/// The replies that can be recognised anywhere on a line: labelled counts, and directions.
pub(crate) fn marked(tokens: &[Token], rules: &Rules) -> Vec<Found> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let reply = match rules {
            Rules::Codes(_) => counts::labelled(tokens, at),
            Rules::Numbers(_) => direction::read(tokens, at),
        };
        at = reply.as_ref().map_or(at + 1, |(span, _)| span.end);
        if let Some((span, said)) = reply {
            let said = said.doubted_if(is_in_doubt(tokens, &span, rules), ClueError::InDoubt);
            found.push((span, said));
        }
    }
    found
}

/// A reply of another form, in tokens where one is expected: after a guess, or on a line alone.
pub(crate) fn unmarked(tokens: &[Token], rules: &Rules) -> Option<Found> {
    let win = || sentence::win(tokens).map(|said| (0..tokens.len(), said));
    let Rules::Codes(codes) = rules else { return win() };
    let bare = || {
        // A label or a name may come first: `Result (1, 2)`.
        let first = (0..tokens.len()).find(|&at| {
            tokens[at].kind == Kind::Number
                && count_at(tokens, at).is_some() == tokens[at].count().is_some()
        })?;
        let start = tokens[..first].iter().rposition(Token::is_content).map_or(0, |at| at + 1);
        let is_label = start <= 5 && !tokens[..start].iter().any(|it| it.is_mark("#"));
        let (span, said) = counts::bare(&tokens[start..]).filter(|_| is_label)?;
        Some((start..start + span.end, said))
    };
    let worded = sentence::read(tokens, codes.length() as u8).map(|it| (0..tokens.len(), it));
    let is_clear = |(_, said): &Found| said.form == Form::Worded;
    counts::pegs(tokens, codes.length())
        .or_else(win)
        .or_else(|| worded.clone().filter(is_clear))
        .or_else(bare)
        .or_else(|| counts::letter_pegs(tokens))
        .or(worded)
}

/// Whether the reply at `span` is only asked about, supposed or denied.
fn is_in_doubt(tokens: &[Token], span: &Range<usize>, rules: &Rules) -> bool {
    const REACH: usize = 24;
    let near = &tokens[span.start.saturating_sub(REACH)..span.start];
    let sentence = near.rsplit(|it| it.is_mark(".。!?;")).next().unwrap_or_default();
    // What is in brackets doesn't count: "Guess (q if stuck): 4071 2A1B".
    let mut outside = sentence.split_inclusive(|it| it.is_mark(")")).map(|part| {
        let is_closed = part.last().is_some_and(|it| it.is_mark(")"));
        part.split(|it| is_closed && it.is_mark("(")).next().unwrap_or_default()
    });
    // In "maybe 4071: 2A1B" it is the guess that is uncertain, but not in "maybe 50 is too low".
    let is_break =
        |it: &Token| it.ends_clause() || it.kind != Kind::Word && matches!(rules, Rules::Codes(_));
    let clause = sentence.rsplit(is_break).next().unwrap_or_default();
    let object = if tokens[span.end - 1..].iter().take(2).any(|it| it.is(Than)) { 2 } else { 0 };
    let mut after = tokens[span.end..].iter().take(1 + object);
    outside.any(|it| has_any(it, &[If, Example]))
        || has_any(clause, &[Hedge])
        || clause.iter().rfind(|it| !it.is(Verb)).is_some_and(|it| it.is(Not))
        || after.any(|it| it.is_any(&[Asks, All]) && it.is_glued())
}

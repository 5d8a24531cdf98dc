//! Reading a reply that stands alone.

use super::counts::{self, Found};
use super::notation::{Notation, RawReply};
use super::token::{Kind, Token, fold, tokens};
use super::vocabulary::Sense;
use super::{direction, sentence};
use crate::{ClueError, Reply, ReplyError, Rules};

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
        let reply = self.reply_or_sentence(text).and_then(|it| Notation::default().reply(it, self));
        reply.map_err(|cause| match cause {
            ClueError::Reply(error) => error,
            _ => self.no_reply(),
        })
    }

    /// The error for a text that is no reply of this game.
    pub(crate) fn no_reply(&self) -> ReplyError {
        match self {
            Self::Codes(_) => ReplyError::NotFeedback,
            Self::Numbers(_) => ReplyError::NotADirection,
        }
    }

    /// Reads a plain reply, or else one in words, as a lock puzzle has them.
    pub(crate) fn reply_or_sentence(&self, text: &str) -> Result<RawReply, ClueError> {
        self.plain_reply(text).or_else(|error| {
            let tokens = tokens(&fold(text), None);
            let has_guess =
                |it: &Token| it.count().is_none() && it.text.starts_with(char::is_numeric);
            match self {
                Self::Codes(codes) if !tokens.iter().any(has_guess) => {
                    sentence::read(&tokens, codes.length() as u8).unwrap_or(Err(error.into()))
                }
                _ => Err(error.into()),
            }
        })
    }

    /// The reply that `text` is, with nothing around it but punctuation.
    pub(crate) fn plain_reply(&self, text: &str) -> Result<RawReply, ReplyError> {
        let spaced = tokens(&fold(text), None);
        self.whole_reply(&spaced).or_else(|error| {
            // Try again without spaces and leading zeros. Forms such as `1 a`, `+ 1 - 2` and
            // `01A02B` are only safe to accept when nothing else is on the line.
            let is_number = |it: &Token| it.kind == Kind::Number;
            let bare = |it: &Token| match it.text.parse::<u8>() {
                Ok(number) if it.text.len() == 2 => number.to_string(),
                _ => it.text.clone(),
            };
            let keeps_numbers_apart = !spaced.windows(2).any(|pair| pair.iter().all(is_number));
            let squeezed = keeps_numbers_apart.then(|| spaced.iter().map(bare).collect::<String>());
            squeezed.and_then(|it| self.whole_reply(&tokens(&it, None)).ok()).ok_or(error)
        })
    }

    fn whole_reply(&self, tokens: &[Token]) -> Result<RawReply, ReplyError> {
        let is_all = |(span, _): &Found| {
            let is_spare = |it: &Token| {
                it.is_mark("!.。()[]") || it.is(Sense::Filler) || it.is_word(&["再", "了"])
            };
            tokens[..span.start].iter().chain(&tokens[span.end..]).all(is_spare)
        };
        let mut found = match self {
            Self::Numbers(_) => direction::all(tokens),
            Self::Codes(codes) => {
                let unlabelled = [
                    counts::signed(tokens),
                    counts::pair(tokens),
                    counts::pegs(tokens, codes.length()),
                    counts::lone_word(tokens),
                ];
                counts::labelled(tokens)
                    .into_iter()
                    .chain(unlabelled.into_iter().flatten())
                    .collect()
            }
        };
        found.retain(is_all);
        let squeezed: String =
            tokens.iter().filter(|it| it.is_content()).map(|it| &*it.text).collect();
        match (found.into_iter().next(), &*squeezed) {
            (Some((_, Ok(raw))), _) => Ok(raw),
            (Some((_, Err(ClueError::Reply(error)))), _) => Err(error),
            (_, "correct" | "對了" | "对了" | "猜對了" | "猜对了") => Ok(RawReply::Win),
            _ => Err(self.no_reply()),
        }
    }
}

//! How a reply is typed to a guesser.

use cowbell_rules::{Reply, Rules};

use crate::cli::judge::program::Screen;

#[derive(Clone)]
pub enum ReplyFormat {
    /// `1A2B`, `too_high`, `too_low` or `correct`.
    Standard,
    /// A text with `{a}` and `{b}`.
    Counts(String),
    /// The words for too high, too low and correct.
    Words([String; 3]),
}

impl ReplyFormat {
    /// Reads `--reply-format`. `None` if it doesn't suit these rules.
    pub fn read(text: &str, rules: &Rules) -> Option<Self> {
        let text = text.replace("\\n", "\n");
        let text = text.strip_suffix('\n').unwrap_or(&text);
        match rules {
            Rules::Codes(_) => {
                (text.contains("{a}") && text.contains("{b}")).then(|| Self::Counts(text.into()))
            }
            Rules::Numbers(_) => {
                Vec::from_iter(text.split('/').map(String::from)).try_into().ok().map(Self::Words)
            }
        }
    }

    /// The format that a program's first prompt asks for. One that names only A asks for B next.
    pub fn asked_for(screen: &Screen) -> Self {
        let prompt = screen.last_line();
        let names_a = regex!(r"(?-i:\bA\b)|\bbulls?\b|(^|[^a-z ])[ ]?a\W*$").is_match(prompt);
        let names_b = regex!(r"(^|[^a-z]|[xn])b\b|\bcows?\b").is_match(prompt);
        if names_a && !names_b { Self::Counts("{a}\n{b}".into()) } else { Self::Standard }
    }

    pub fn write(&self, reply: Reply) -> String {
        match (self, reply) {
            (Self::Counts(text), Reply::Feedback(counts)) => {
                text.replace("{a}", &counts.a.to_string()).replace("{b}", &counts.b.to_string())
            }
            (Self::Words([high, _, _]), Reply::TooHigh) => high.clone(),
            (Self::Words([_, low, _]), Reply::TooLow) => low.clone(),
            (Self::Words([_, _, correct]), Reply::Correct) => correct.clone(),
            _ => reply.to_string(),
        }
    }
}

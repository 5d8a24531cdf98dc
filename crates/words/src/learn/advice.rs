//! The solver's advice in words: the best guess, and rows that contradict each other.

use cowbell_game::{Contradiction, Hint, Suspect};

use crate::{Lang, Wording, t};

pub fn two_places(value: f64) -> String {
    format!("{value:.2}")
}

/// The best guess, and why.
impl Wording for Hint {
    fn text(&self, lang: Lang) -> String {
        if self.remaining == 1 {
            return t!(
                lang,
                if self.solved { "secret-was" } else { "hint-only" },
                secret = self.guess
            );
        }
        let key = if self.exact { "hint-best" } else { "hint-estimate" };
        let best = t!(lang, key, guess = self.guess, expected = two_places(self.expected));
        lang.sentences(
            [best].into_iter().chain((!self.possible).then(|| t!(lang, "hint-cannot-win"))),
        )
    }
}

impl Wording for Suspect {
    fn text(&self, lang: Lang) -> String {
        t!(
            lang,
            "suspect",
            row = self.row,
            replies = lang.list(self.fits.iter().map(|reply| reply.text(lang)))
        )
    }
}

/// One line, then a line for each suspect.
impl Wording for Contradiction {
    fn text(&self, lang: Lang) -> String {
        let suspects = self.suspects.iter().map(|suspect| suspect.text(lang));
        [lang.contradiction_headline(self)]
            .into_iter()
            .chain(suspects)
            .collect::<Vec<_>>()
            .join("\n")
    }
}

impl Lang {
    pub fn contradiction_headline(self, contradiction: &Contradiction) -> String {
        t!(
            self,
            if contradiction.suspects.is_empty() {
                "contradiction-several"
            } else {
                "contradiction"
            }
        )
    }

    /// The symbols that every remaining secret has, and those that none has.
    pub fn symbol_facts(self, hint: &Hint) -> Vec<String> {
        let fact = |(key, count): (&str, u64)| {
            let symbols = hint.symbols_where(|facts| facts.anywhere == count);
            (!symbols.is_empty()).then(|| t!(self, key, symbols = self.list(symbols)))
        };
        [("symbols-certain", hint.remaining), ("symbols-ruled-out", 0)]
            .into_iter()
            .filter_map(fact)
            .collect()
    }
}

//! The steps of a hint in words: where to look, what follows, and the best guess.

use cowbell_game::{Coach, Hint};
use cowbell_reason::aims::Purpose;
use cowbell_reason::lesson::{Advice, Lesson};
use cowbell_reason::{Fact, Symbols, Technique};

use super::facts::Teacher;
use super::steps::Passage;
use crate::{Wording, t, two_places};

impl Teacher<'_> {
    /// A hint's first step: it names any wrong mark, and then the rows to look at. `None` if it
    /// has neither to name.
    pub fn look(self, lesson: &Lesson) -> Option<String> {
        let (lang, focus) = (self.lang, lesson.focus());
        let look = lesson.step().map(|step| {
            let key = match step.main().technique {
                Technique::Bound => "look-again",
                _ if focus.rows.is_empty() => "look-at-findings",
                Technique::Groups => "look-at-counts",
                Technique::Cases(_) | Technique::Suppose => "look-at-cases",
                _ => "look-at-rows",
            };
            let (rows, symbols) = (self.guesses(&focus.rows), self.all(focus.symbols.iter()));
            t!(
                lang,
                key,
                rows = rows,
                count = focus.rows.len(),
                symbols = symbols,
                noun = self.noun(2)
            )
        });
        let said: Vec<String> = self.wrong_marks(lesson).into_iter().chain(look).collect();
        (!said.is_empty()).then(|| lang.sentences(said))
    }

    pub fn wrong_marks(self, lesson: &Lesson) -> Option<String> {
        let symbols: Symbols = lesson.wrong_marks.iter().filter_map(|mark| mark.symbol()).collect();
        let key = match lesson.wrong_marks[..] {
            [] => return None,
            [Fact::Out(_)] => "mark-wrongly-out",
            [Fact::In(_)] => "mark-wrongly-in",
            [_] => "mark-wrong-place",
            _ => "marks-clash",
        };
        Some(t!(self.lang, key, symbols = self.all(symbols.iter())))
    }

    /// A hint's second step: what follows from those rows. If the rules are too large for a best
    /// guess, it says that too.
    pub fn lesson(self, lesson: &Lesson) -> Passage {
        let lang = self.lang;
        let mut passage = match lesson.advice {
            Advice::Deduce(ref step) => self.step(step),
            Advice::Test(it) => {
                t!(lang, "lesson-test", symbols = self.all(it.iter()), count = it.len()).into()
            }
            Advice::Place(it) => {
                t!(lang, "lesson-place", symbols = self.all(it.iter()), noun = self.noun(2)).into()
            }
            Advice::Finish => t!(lang, "lesson-finish").into(),
            Advice::Halve(open) => {
                t!(lang, "lesson-halve", low = open.low(), high = open.high()).into()
            }
        };
        if let Err(too_large) = Coach::check_size(&self.rules) {
            let no_best =
                t!(lang, "hint-no-best", secrets = too_large.secrets, limit = too_large.limit);
            passage.text = lang.sentences([passage.text, no_best]);
        }
        passage
    }

    /// The best guess, and what it is meant to find out.
    pub fn best_guess(self, hint: &Hint, purpose: &Purpose) -> String {
        let remaining = t!(self.lang, "remaining", remaining = hint.remaining);
        let purpose = (hint.remaining > 1).then(|| self.purpose(purpose));
        self.lang.sentences([remaining, hint.text(self.lang)].into_iter().chain(purpose))
    }

    /// The same for a page, which draws the guess itself: a title, why to play it, and the figures.
    pub fn best_guess_in_parts(self, hint: &Hint, purpose: &Purpose) -> [String; 3] {
        let lang = self.lang;
        if hint.remaining == 1 {
            return [
                t!(lang, "hint-title-only"),
                String::new(),
                t!(lang, "remaining", remaining = 1),
            ];
        }
        let cannot_win = (!hint.possible).then(|| t!(lang, "hint-cannot-win"));
        let [title, figures] = match hint.exact {
            true => ["hint-title-best", "hint-figures"],
            false => ["hint-title-estimate", "hint-figures-estimate"],
        };
        [
            t!(lang, title),
            lang.sentences([self.purpose(purpose)].into_iter().chain(cannot_win)),
            t!(lang, figures, remaining = hint.remaining, expected = two_places(hint.expected)),
        ]
    }

    pub fn purpose(self, purpose: &Purpose) -> String {
        match purpose.aims[..] {
            [] => t!(self.lang, "purpose-worst", worst = purpose.split.worst),
            _ => t!(self.lang, "purpose", aims = self.aims(&purpose.aims, None)),
        }
    }
}

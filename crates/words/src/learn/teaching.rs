//! What the coach says around its steps: lessons, puzzles, and why one guess beats another.

use cowbell_game::Coach;
use cowbell_middle::learn::practice::Graded;
use cowbell_middle::play::BoardStyle;
use cowbell_middle::play::hints::Teaching;
use cowbell_reason::lesson::Advice;
use cowbell_reason::puzzle::{Level, MOST_CLUES, PuzzleError};
use cowbell_reason::reasons::{Reason, Split};
use cowbell_rules::{Feedback, Guess, Reply, Symbol};

use crate::{Lang, Teacher, Wording, t, two_places};

impl Teacher<'_> {
    /// A reply as a lock puzzle words it.
    pub fn reply_in_words(self, reply: Reply) -> String {
        let Some(Feedback { a, b }) = reply.feedback() else { return reply.text(self.lang) };
        let (lang, count) = (self.lang, usize::from(a + b));
        let noun = self.noun(count.max(1));
        match (a, b) {
            (0, 0) => t!(lang, "clue-nothing"),
            (_, 0) => t!(lang, "clue-placed", count = count, noun = noun),
            (0, _) => t!(lang, "clue-misplaced", count = count, noun = noun),
            _ => t!(lang, "clue-mixed", count = count, noun = noun, a = a, b = b),
        }
    }

    /// A hint in a game. After a lesson comes why there will be no best guess, if there won't.
    pub fn teaching(self, teaching: &Teaching) -> String {
        let lang = self.lang;
        let lesson = match teaching {
            Teaching::Lesson(lesson) => lesson,
            Teaching::Best(hint, split) => {
                let why = (hint.remaining > 1).then(|| self.split(split));
                let said = [t!(lang, "remaining", remaining = hint.remaining), hint.text(lang)];
                return lang.sentences(said.into_iter().chain(why));
            }
        };
        let names = |symbols: &[Symbol]| symbols.iter().map(Symbol::to_string).collect::<Vec<_>>();
        let advice = match &lesson.advice {
            Advice::Deduce(step) => self.step(step),
            Advice::Test(symbols) => {
                t!(lang, "lesson-test", symbols = self.all(names(symbols)), count = symbols.len())
            }
            Advice::Place(symbols) => {
                t!(lang, "lesson-place", symbols = self.all(names(symbols)), noun = self.noun(2))
            }
            Advice::Finish => t!(lang, "lesson-finish"),
            Advice::Halve(open) => t!(lang, "lesson-halve", low = open.low(), high = open.high()),
        };
        let too_large = Coach::check_size(&self.rules).err();
        let no_best =
            too_large.map(|it| t!(lang, "hint-no-best", secrets = it.secrets, limit = it.limit));
        lang.sentences([advice].into_iter().chain(no_best))
    }

    fn split(self, split: &Split) -> String {
        t!(
            self.lang,
            "split",
            replies = split.replies,
            worst = split.worst,
            typical = typical(split)
        )
    }

    /// Why `best` beats the guess that was played.
    pub fn reason(self, played: Guess, best: Guess, reason: &Reason) -> String {
        let (lang, Reason { played: own, best: better, missed }) = (self.lang, reason);
        match missed {
            Some(missed) => {
                let said = [self.alone(missed)]
                    .into_iter()
                    .chain(self.chain(missed).into_iter().map(|it| it.1));
                lang.sentences(said.chain([t!(lang, "reason-missed", guess = played, best = best)]))
            }
            None if reason.is_about_winning() => {
                t!(lang, "reason-can-win", best = best)
            }
            None => {
                let figures = t!(
                    lang,
                    "reason-split",
                    best = best,
                    worst = better.worst,
                    typical = typical(better),
                    guess = played,
                    own_worst = own.worst,
                    own_typical = typical(own)
                );
                let looks_worse = better.typical_tenths >= own.typical_tenths;
                lang.sentences(
                    [figures]
                        .into_iter()
                        .chain(looks_worse.then(|| t!(lang, "reason-deeper", best = best))),
                )
            }
        }
    }

    /// The grade of a guess in practice, and its reason.
    pub fn graded(self, graded: &Graded) -> [String; 2] {
        let (lang, Graded { guess, weighed, reason }) = (self.lang, graded);
        let grade = match graded.is_good() {
            _ if weighed.loss == 0.0 => t!(lang, "practice-best", guess = guess),
            true => t!(
                lang,
                "practice-good",
                guess = guess,
                loss = two_places(weighed.loss),
                best = weighed.best
            ),
            false => t!(lang, "practice-loses", guess = guess, loss = two_places(weighed.loss)),
        };
        let why = match graded.is_good() {
            true if reason.played.worst == 0 => t!(lang, "hint-only", secret = guess),
            true => self.split(&reason.played),
            false => self.reason(*guess, weighed.best, reason),
        };
        [
            grade,
            lang.sentences(
                [why].into_iter().chain((!weighed.exact).then(|| t!(lang, "review-estimated"))),
            ),
        ]
    }

    /// Why an answer to a puzzle is wrong.
    pub fn broken(self, answer: Guess, row: usize, style: BoardStyle) -> String {
        let (lang, clue) = (self.lang, self.clues[row]);
        let tell = |reply| lang.reply(reply, style);
        t!(
            lang,
            "puzzle-wrong",
            answer = answer,
            row = row + 1,
            guess = clue.guess,
            would = tell(Reply::score(answer, clue.guess)),
            reply = tell(clue.reply)
        )
    }
}

/// Tenths matter only in small numbers.
fn typical(split: &Split) -> String {
    match split.typical_tenths {
        tenths if tenths < 100 && tenths % 10 != 0 => format!("{}.{}", tenths / 10, tenths % 10),
        tenths => ((tenths + 5) / 10).to_string(),
    }
}

impl Wording for Level {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Easy => t!(lang, "level-easy"),
            Self::Medium => t!(lang, "level-medium"),
            Self::Hard => t!(lang, "level-hard"),
        }
    }
}

impl Wording for PuzzleError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NeedsCodes => t!(lang, "puzzle-needs-codes"),
            Self::TooLarge(error) => error.text(lang),
            Self::TooManyClues => t!(lang, "too-many-clues", most = MOST_CLUES),
            Self::Answers(count) => t!(lang, "puzzle-answers", count = count),
            Self::NoneFound(level) => t!(lang, "puzzle-none-found", level = level.text(lang)),
        }
    }
}

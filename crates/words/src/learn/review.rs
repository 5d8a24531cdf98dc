//! A review in words, with figures that add up as they are shown.

use cowbell_game::{Grade, Luck, Review};
use cowbell_middle::learn::review::Reasoned;
use cowbell_middle::play::BoardStyle;
use cowbell_reason::reasons;
use cowbell_rules::{Clue, Rules};

use super::facts::Teacher;
use crate::{Lang, Wording, t};

/// A figure in hundredths of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hundredths(pub i64);

impl Hundredths {
    fn of(value: f64) -> Self {
        Self((100.0 * value).round() as i64)
    }

    /// Without its sign.
    pub fn size(self) -> String {
        format!("{}.{:02}", self.0.abs() / 100, self.0.abs() % 100)
    }

    pub fn signed(self) -> String {
        ["-", "", "+"][(self.0.signum() + 1) as usize].to_owned() + &self.size()
    }
}

/// Rounds the `parts` so that they make `total`. Those that rounding moved most are moved back,
/// and one that is exactly zero stays so if any other can be.
fn share_out(total: Hundredths, parts: &[f64]) -> Vec<Hundredths> {
    let mut shares: Vec<Hundredths> = parts.iter().map(|&part| Hundredths::of(part)).collect();
    let missing = total.0 - shares.iter().map(|share| share.0).sum::<i64>();
    for _ in 0..missing.abs() {
        let claim = |&at: &usize| {
            let owed = (100.0 * parts[at] - shares[at].0 as f64) * missing.signum() as f64;
            (parts[at] != 0.0, (owed * 1e6) as i64)
        };
        if let Some(at) = (0..parts.len()).max_by_key(claim) {
            shares[at].0 += missing.signum();
        }
    }
    shares
}

/// A review as it is told.
pub struct Telling<'a> {
    pub review: &'a Review,
    pub reasoned: &'a Reasoned,
    pub style: BoardStyle,
    /// Each turn's, and then the total.
    pub losses: (Vec<Hundredths>, Hundredths),
    pub lucks: (Vec<Hundredths>, Hundredths),
    /// The evil host chooses its replies, so what they save or cost is no luck.
    is_against_evil: bool,
    clues: Vec<Clue>,
    lang: Lang,
}

impl Wording for Luck {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Lucky => t!(lang, "luck-lucky"),
            Self::Even => t!(lang, "luck-even"),
            Self::Unlucky => t!(lang, "luck-unlucky"),
        }
    }
}

impl<'a> Telling<'a> {
    pub fn new(
        reasoned: &'a Reasoned,
        style: BoardStyle,
        is_against_evil: bool,
        lang: Lang,
    ) -> Self {
        let review = &reasoned.review;
        let [par, loss, to_go] = [review.par, review.loss(), review.to_go].map(Hundredths::of);
        let luck = Hundredths(par.0 + loss.0 - to_go.0 - 100 * review.turns.len() as i64);
        let (losses, lucks): (Vec<_>, Vec<_>) =
            review.turns.iter().map(|it| (it.loss, it.luck)).unzip();
        let (losses, lucks) = ((share_out(loss, &losses), loss), (share_out(luck, &lucks), luck));
        Self {
            review,
            reasoned,
            style,
            losses,
            lucks,
            is_against_evil,
            clues: review.clues(),
            lang,
        }
    }

    fn source(&self) -> &'static str {
        if self.is_against_evil { "host" } else { "luck" }
    }

    /// The heading of the luck column.
    pub fn luck_heading(&self) -> String {
        t!(self.lang, "column-luck", source = self.source())
    }

    /// What the figures of a turn mean.
    pub fn legend(&self) -> String {
        t!(self.lang, "review-legend", source = self.source())
    }

    fn teacher(&self) -> Teacher<'_> {
        Teacher { lang: self.lang, rules: self.reasoned.rules, clues: &self.clues }
    }

    /// What there is to say about one guess, if anything. A trifle is no fault.
    pub fn note(&self, index: usize) -> Option<String> {
        let (lang, turn, teacher) = (self.lang, &self.review.turns[index], self.teacher());
        let (guess, reason) = (turn.clue.guess, self.reasoned.reasons[index].as_ref());
        let why = reason.map(|it| teacher.reason([guess, turn.best], turn.grade, it));
        match turn.grade {
            Grade::Best if turn.forced => {
                (turn.before > 1).then(|| t!(lang, "review-forced-best", guess = guess))
            }
            _ if turn.forced => {
                Some(lang.sentences([t!(lang, "review-forced")].into_iter().chain(why)))
            }
            Grade::Best => {
                (!turn.ignores.is_empty()).then(|| t!(lang, "review-probe", guess = guess))
            }
            _ if turn.is_probe => {
                Some(t!(lang, "review-new-symbols", guess = guess, noun = teacher.noun(2)))
            }
            Grade::Good => why,
            _ => why.or_else(|| Some(t!(lang, "reason-better", best = turn.best))),
        }
    }

    /// How par, loss and luck come to the guesses that it took.
    pub fn sum(&self) -> Vec<String> {
        let (lang, review, luck) = (self.lang, self.review, self.lucks.1);
        let (par, loss) = (Hundredths::of(review.par).size(), self.losses.1.size());
        let effect = if luck.0 < 0 { "cost" } else { "saved" };
        let (guesses, more) = (review.turns.len(), Hundredths::of(review.to_go).size());
        let total = match review.is_won() {
            true => t!(lang, "guess-count", guesses = guesses),
            false => t!(lang, "review-so-far", guesses = guesses, more = more),
        };
        let parts = [
            t!(lang, "review-par-and-loss", par = par, loss = loss),
            t!(
                lang,
                if luck.0 < 0 { "review-luck-cost" } else { "review-luck-saved" },
                source = self.source(),
                luck = luck.size()
            ),
        ];
        let sum = t!(
            lang,
            "review-sum",
            par = par,
            loss = loss,
            effect = effect,
            luck = luck.size(),
            total = total
        );
        let estimated = (!review.is_exact()).then(|| t!(lang, "review-estimated"));
        [lang.sentences(parts), sum].into_iter().chain(estimated).collect()
    }

    /// The guesses, the play and the luck, each as a figure or a word with its label.
    pub fn at_a_glance(&self) -> [[String; 2]; 3] {
        let (lang, turns) = (self.lang, &self.review.turns);
        let play = match turns.iter().map(|turn| turn.grade).max() {
            Some(Grade::Best) | None => "glance-perfect",
            Some(Grade::Good) => "glance-strong",
            Some(Grade::Fair) => "glance-sound",
            Some(Grade::Poor) => "glance-shaky",
        };
        let luck = match Luck::of(self.review.luck()) {
            _ if self.is_against_evil => "glance-no-luck",
            Luck::Lucky => "glance-lucky",
            Luck::Even => "glance-even",
            Luck::Unlucky => "glance-unlucky",
        };
        [
            [turns.len().to_string(), t!(lang, "glance-guesses")],
            [t!(lang, play), t!(lang, "glance-play")],
            [t!(lang, luck), t!(lang, "glance-luck")],
        ]
    }

    /// The index of the turn that there is most to learn from.
    pub fn key_turn(&self) -> Option<usize> {
        let taught = reasons::takeaway(self.review, &self.reasoned.reasons).map(|(index, _)| index);
        taught.or_else(|| Some(self.reasoned.costliest_turn()? - 1))
    }

    /// The one thing for the player to learn, and then how the game went. None for no guesses.
    pub fn opening(&self) -> Option<[String; 2]> {
        let (lang, turns) = (self.lang, &self.review.turns);
        let worst = turns.iter().map(|turn| turn.grade).max()?;
        let takeaway = match reasons::takeaway(self.review, &self.reasoned.reasons) {
            Some((index, habit)) => {
                t!(lang, "takeaway", habit = self.teacher().habit(habit), row = index + 1)
            }
            None if turns.iter().any(|turn| turn.is_worth_practice()) => {
                t!(lang, "takeaway-subtle")
            }
            None => t!(lang, "takeaway-none"),
        };
        let poor = turns.iter().filter(|turn| turn.grade == Grade::Poor).count();
        let skill = match (worst, self.reasoned.rules) {
            (Grade::Best, _) => t!(lang, "skill-perfect"),
            (Grade::Good, _) => t!(lang, "skill-strong"),
            (Grade::Fair, _) => t!(lang, "skill-fair"),
            (Grade::Poor, Rules::Codes(_)) => t!(lang, "skill-poor", count = poor),
            (Grade::Poor, Rules::Numbers(_)) => t!(lang, "skill-wild", count = poor),
        };
        let luck = match self.is_against_evil {
            true => t!(lang, "luck-none"),
            false => Luck::of(self.review.luck()).text(lang),
        };
        Some([takeaway, lang.sentences([skill, luck])])
    }
}

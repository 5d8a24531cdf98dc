//! The coach's findings as JSON, for commands and for events alike.

use cowbell_game::{Contradiction, Hint, SymbolFacts};
use cowbell_middle::learn::review::Reasoned;
use cowbell_middle::play::BoardStyle;
use cowbell_reason::aims::Split;
use cowbell_reason::reasons::Reason;
use cowbell_words::{Lang, Teacher, Telling, Wording};
use serde_json::{Value, json};

use super::steps;
use crate::terminal::codes::CONTRADICTION;
use crate::terminal::json::{merged, rounded, worded};

pub fn suspects(contradiction: &Contradiction, lang: Lang) -> Value {
    let fixes = contradiction
        .suspects
        .iter()
        .map(|suspect| json!({ "row": suspect.row, "fits": suspect.fits }));
    json!({ "suspects": contradiction.rows(), "mends": Value::from_iter(fixes), "code": CONTRADICTION, "message": contradiction.text(lang) })
}

/// A hint without its list of candidates.
pub fn advice(hint: &Hint) -> Value {
    let advice = json!({
        "remaining": hint.remaining,
        "guess": hint.guess,
        "expected": rounded(hint.expected),
        "exact": hint.exact,
        "can_be_secret": hint.possible,
        "solved": hint.solved,
    });
    if let Some(open) = hint.open_range {
        return merged(
            advice,
            json!({ "low": open.low().to_string(), "high": open.high().to_string() }),
        );
    }
    let facts = |count: &dyn Fn(&SymbolFacts) -> u64| {
        let having = |wanted| hint.symbols_where(|facts| count(facts) == wanted);
        json!({ "certain": having(hint.remaining), "ruled_out": having(0) })
    };
    let places = (0..hint.places()).map(|place| facts(&|facts| facts.by_place[place]));
    merged(
        merged(advice, facts(&|facts| facts.anywhere)),
        json!({ "places": Value::from_iter(places) }),
    )
}

pub fn split(split: &Split) -> Value {
    json!({ "replies": split.replies, "worst": split.worst, "typical": split.typical_tenths as f64 / 10.0 })
}

pub fn reason(teacher: Teacher, reason: &Reason, words: impl Wording) -> Value {
    let missed = reason.missed().map(|missed| steps::deduction(teacher, missed));
    let fields =
        json!({ "missed": missed, "played": split(&reason.played), "best": split(&reason.best) });
    merged(worded(teacher.lang, words), fields)
}

pub fn review(reasoned: &Reasoned, lang: Lang) -> Value {
    let Reasoned { rules, review, reasons, .. } = reasoned;
    let [english, chosen] =
        [Lang::English, lang].map(|lang| Telling::new(reasoned, BoardStyle::Plain, false, lang));
    let clues = review.clues();
    let teacher = Teacher { lang, rules: *rules, clues: &clues };
    let turns = review.turns.iter().enumerate().map(|(index, turn)| {
        let note = |wanted: Lang| {
            if wanted == lang { &chosen } else { &english }.note(index).unwrap_or_default()
        };
        let why = |it| json!({ "reason": reason(teacher, it, note) });
        let fields = json!({
            "guess": turn.clue.guess,
            "feedback": turn.clue.reply,
            "before": turn.before,
            "after": turn.after,
            "best": turn.best,
            "grade": turn.grade.name(),
            "loss": rounded(turn.loss),
            "luck": rounded(turn.luck),
            "ignores": turn.ignores,
            "exact": turn.exact,
        });
        let forced = reasoned.is_duel().then(|| json!({ "forced": turn.forced }));
        let fields = merged(fields, forced.unwrap_or_default());
        merged(fields, reasons[index].as_ref().map(why).unwrap_or_default())
    });
    json!({
        "par": rounded(review.par),
        "guesses": review.turns.len(),
        "loss": rounded(review.loss()),
        "luck": rounded(review.luck()),
        "to_go": rounded(review.to_go),
        "exact": review.is_exact(),
        "turns": Value::from_iter(turns),
    })
}

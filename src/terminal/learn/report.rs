//! Hints and reviews as text.

use cowbell_game::{Grade, Hint};
use cowbell_words::{Lang, Telling, Wording, t};

use crate::terminal::ui::layout::{BAD, FAINT, GOOD, NEAR, STRONG, paint, table};

fn spaced<T: ToString>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

pub fn hint(hint: &Hint, lang: Lang) -> Vec<String> {
    let mut lines =
        vec![t!(lang, "remaining", remaining = hint.remaining), paint(STRONG, hint.text(lang))];
    if hint.remaining == 1 {
        return lines;
    }
    lines.push(String::new());
    lines.extend(hint.open_range.map(|open| open.text(lang)));
    lines.extend(lang.symbol_facts(hint));
    let place = |place: usize| {
        let possible = hint.symbols_where(|facts| facts.by_place[place] > 0);
        match possible[..] {
            [symbol] => t!(lang, "place-certain", place = place + 1, symbol = paint(GOOD, symbol)),
            _ => t!(lang, "place-open", place = place + 1, symbols = spaced(&possible)),
        }
    };
    lines.extend((0..hint.places()).map(place));
    lines.extend([String::new(), spaced(&hint.candidates)]);
    let unlisted = hint.remaining - hint.candidates.len() as u64;
    lines.extend((unlisted > 0).then(|| paint(FAINT, t!(lang, "and-more", count = unlisted))));
    lines
}

/// The one thing to learn, each turn's grade, the reasons, and last the figures. `id` is that of the
/// game, if its turns can be tried again.
pub fn review(telling: &Telling, id: Option<&str>, lang: Lang) -> Vec<String> {
    let opening =
        telling.opening().map(|[takeaway, verdict]| vec![paint(STRONG, takeaway), verdict]);
    let notes = (0..telling.review.turns.len()).filter_map(|index| {
        Some(t!(lang, "review-note", row = index + 1, note = telling.note(index)?))
    });
    let legend = lang.sentences([t!(lang, "review-legend-counts"), telling.legend()]);
    let figures = telling.sum().into_iter().chain([legend]).map(|line| paint(FAINT, line));
    let again = id.zip(telling.reasoned.costliest_turn());
    let again =
        again.map(|(id, turn)| paint(FAINT, t!(lang, "practice-command", id = id, turn = turn)));
    let parts = [
        opening.unwrap_or_default(),
        turns(telling, lang),
        notes.collect(),
        figures.collect(),
        Vec::from_iter(again),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&String::new())
}

/// The table of a review.
pub fn turns(telling: &Telling, lang: Lang) -> Vec<String> {
    let headings = [
        "column-guess",
        "column-reply",
        "column-grade",
        "column-before",
        "column-after",
        "column-loss",
    ];
    let headings = headings.map(|key| t!(lang, key)).into_iter().chain([telling.luck_heading()]);
    let header = [String::new()].into_iter().chain(headings.map(|heading| paint(FAINT, heading)));
    let rows = telling.review.turns.iter().enumerate().map(|(index, turn)| {
        let colour = match turn.grade {
            Grade::Best | Grade::Good => GOOD,
            Grade::Fair => NEAR,
            Grade::Poor => BAD,
        };
        vec![
            paint(FAINT, index + 1),
            paint(STRONG, turn.clue.guess),
            lang.reply(turn.clue.reply, telling.style),
            paint(colour, turn.grade.text(lang)),
            paint(FAINT, turn.before),
            paint(FAINT, turn.after),
            paint(FAINT, telling.losses.0[index].size()),
            paint(FAINT, telling.lucks.0[index].signed()),
        ]
    });
    table(&[header.collect()].into_iter().chain(rows).collect::<Vec<_>>(), "><<<>>>>")
}

//! Hints and reviews as text.

use cowbell_game::Hint;
use cowbell_words::{Lang, Telling, Wording, t};

use crate::terminal::ui::layout::{BAD, FAINT, GOOD, STRONG, paint, table};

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

/// `id` is that of the game, if its turns can be tried again.
pub fn review(telling: &Telling, id: Option<&str>, lang: Lang) -> Vec<String> {
    let headings = ["column-guess", "column-reply", "column-before", "column-after", "column-loss"];
    let headings = headings.map(|key| t!(lang, key)).into_iter().chain([telling.luck_heading()]);
    let header = [String::new()].into_iter().chain(headings.map(|heading| paint(FAINT, heading)));
    let turns = &telling.review.turns;
    let rows = turns.iter().enumerate().map(|(index, turn)| {
        let loss = telling.losses.0[index];
        vec![
            paint(FAINT, index + 1),
            paint(STRONG, turn.clue.guess),
            lang.reply(turn.clue.reply, telling.style),
            turn.before.to_string(),
            turn.after.to_string(),
            if loss.0 > 0 { paint(BAD, loss.size()) } else { loss.size() },
            telling.lucks.0[index].signed(),
        ]
    });
    let mut lines =
        table(&[header.collect()].into_iter().chain(rows).collect::<Vec<_>>(), "><<>>>>");
    let legend = lang.sentences([t!(lang, "review-legend-counts"), telling.legend()]);
    let notes = (0..turns.len()).filter_map(|index| {
        Some(t!(lang, "review-note", row = index + 1, note = telling.note(index)?))
    });
    let summary = telling.sum().into_iter().chain(telling.verdict()).collect();
    let again = id.zip(telling.reasoned.costliest_turn());
    let again =
        again.map(|(id, turn)| paint(FAINT, t!(lang, "practice-command", id = id, turn = turn)));
    for part in [vec![paint(FAINT, legend)], notes.collect(), summary, Vec::from_iter(again)] {
        lines.extend((!part.is_empty()).then(String::new).into_iter().chain(part));
    }
    lines
}

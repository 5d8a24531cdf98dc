//! What is said at each point of a game, in all three styles.

use std::io;

use cowbell_game::{GameHint, Mode, Outcome, Score, View};
use serde_json::{Value, json};

use super::layout::{FAINT, GOOD, STRONG, paint};
use super::{Console, board, json};
use crate::i18n::{Lang, Players, Wording, t};

/// Names the seat in an event, where there are several.
fn who(view: &View, players: Players, seat: usize) -> Value {
    match view.setup.mode.is_alone() {
        true => json!({}),
        false => json!({ "seat": seat, "player": players.name(seat, Lang::English) }),
    }
}

/// Opens a game, and repeats the guesses of one that is resumed.
pub fn start(console: &mut Console, view: &View, players: Players) -> io::Result<()> {
    let (lang, setup) = (console.lang, view.setup);
    let [goal, legend] = lang.goal(setup.mode, &setup.rules);
    let legend = lang.sentences([legend, t!(lang, "type-for-help")]);
    console.banner(&[paint(STRONG, goal), paint(FAINT, legend)])?;
    console
        .event("start", json::merged(json!(setup), json!({ "resumed": !view.rows.is_empty() })))?;
    for row in 0..view.rows.len() {
        guess(console, view, players, row)?;
    }
    Ok(())
}

pub fn guess(console: &mut Console, view: &View, players: Players, index: usize) -> io::Result<()> {
    let (lang, row) = (console.lang, view.rows[index]);
    let open = view.open_range.filter(|_| index + 1 == view.rows.len() && !view.is_over());
    let fields = json::merged(
        json!({ "guess": row.guess, "feedback": row.reply }),
        who(view, players, row.seat),
    );
    let range = open.map_or(
        json!({}),
        |open| json!({ "low": open.low().to_string(), "high": open.high().to_string() }),
    );
    console.event("feedback", json::merged(fields, range))?;
    let reply = row.reply.text(lang);
    console.line(match (view.setup.mode, row.guess) {
        (mode, Some(guess)) if !mode.allows_hints() => {
            let announced = open
                .filter(|_| mode == Mode::Bomb)
                .map(|open| format!(" ({open})"))
                .unwrap_or_default();
            format!("{}: {guess} {reply}{announced}", players.name(row.seat, lang))
        }
        _ => reply,
    })
}

/// Draws the game for the seat that must move, and returns its prompt.
pub fn turn(console: &mut Console, view: &View, players: Players) -> String {
    let lang = console.lang;
    let name = players.name(view.seat, lang);
    let has_names = !view.setup.mode.has_one_person();
    if view.own().may_hide {
        let request = if has_names {
            t!(lang, "hide-unseen", name = name)
        } else {
            t!(lang, "hide-from-computer")
        };
        console.board(|| vec![request]);
        return t!(lang, "prompt-secret");
    }
    console.board(|| {
        let mut lines = board::game(view, players, lang);
        let status = lang.status(view, players);
        if !status.is_empty() {
            lines.extend((!lines.is_empty()).then(String::new).into_iter().chain([status]));
        }
        lines
    });
    match has_names {
        true => t!(lang, "prompt-player", name = name),
        false => t!(lang, "prompt-guess", number = view.own().guesses + 1),
    }
}

pub fn hint(console: &mut Console, hint: &GameHint) -> io::Result<()> {
    let lang = console.lang;
    console.say(hint.text(lang))?;
    match hint {
        GameHint::Nudge(nudge) => {
            console.note(paint(FAINT, t!(lang, "hint-again")));
            console.event("nudge", json!(nudge))
        }
        GameHint::Best(best) => console.event("hint", json::advice(best)),
    }
}

pub fn end(
    console: &mut Console,
    view: &View,
    players: Players,
    scores: &[Score],
) -> io::Result<()> {
    let (lang, own) = (console.lang, view.own());
    console.board(|| board::game(view, players, lang));
    for (index, line) in players.ending(view, lang).into_iter().enumerate() {
        let is_happy = own.outcome == Some(Outcome::Won) && view.setup.mode != Mode::Bomb;
        console.say(if index == 0 {
            paint(if is_happy { GOOD } else { STRONG }, line)
        } else {
            line
        })?;
    }
    let mut fields = json!({ "outcome": own.outcome, "secret": own.target, "guesses": own.guesses, "hints": own.hints });
    if !view.setup.mode.is_alone() {
        console.note(String::new());
        for (seat, &score) in scores.iter().enumerate() {
            console.say(t!(
                lang,
                "score-line",
                name = players.name(seat, lang),
                score = players.score(score, lang)
            ))?;
        }
        let name = |seat: Option<usize>| seat.map(|seat| players.name(seat, Lang::English));
        let seats = scores.iter().enumerate().map(|(seat, score)| {
            let result = json!({ "outcome": view.seats[seat].outcome, "secret": view.seats[seat].target, "score": score });
            json::merged(who(view, players, seat), result)
        });
        let all = json!({ "winner": name(view.winner()), "loser": name(view.loser()), "seats": Value::from_iter(seats) });
        fields = json::merged(fields, all);
    }
    if let Some(share) = lang.share(view) {
        console.note(String::new());
        console.say(share)?;
        fields["share"] = json!(Lang::English.share(view));
    }
    console.event("end", fields)?;
    console.keep()
}

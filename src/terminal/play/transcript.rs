//! What is said at each point of a game, in all three styles.

use std::io;

use cowbell_middle::SavedGame;
use cowbell_middle::play::{BoardStyle, Layout, Players, Score, Scoring};
use cowbell_middle::saved::{Mark, Marks};
use cowbell_rules::{Clue, Symbol};
use cowbell_words::{Lang, Wording, t};
use serde_json::{Value, json};

use crate::terminal::json;
use crate::terminal::ui::layout::{FAINT, GOOD, STRONG, paint};
use crate::terminal::ui::{Console, board};

/// Names the seat in an event, where there are several.
fn who(players: &Players, seat: usize) -> Value {
    match players.kind.is_alone() {
        true => json!({}),
        false => json!({ "seat": seat, "player": players.at(seat).text(Lang::English) }),
    }
}

/// Opens a game, and repeats the guesses of one that is resumed.
pub fn start(console: &mut Console, saved: &SavedGame, is_stored: bool) -> io::Result<()> {
    let (lang, view) = (console.lang, saved.game.view(saved.seat));
    let [goal, legend] = lang.goal(&view.setup, saved.venue());
    let shapes =
        (BoardStyle::of(&view.setup.rules) == BoardStyle::Pegs).then(|| t!(lang, "legend-shapes"));
    let legend =
        lang.sentences([legend].into_iter().chain(shapes).chain([t!(lang, "type-for-help")]));
    console.banner(&[paint(STRONG, goal), paint(FAINT, legend)])?;
    let mut fields = json!({ "resumed": !view.rows.is_empty() });
    if is_stored {
        fields["id"] = json!(saved.id);
    }
    console.event("start", json::merged(json!(view.setup), fields))?;
    for (number, row) in (1..).zip(&view.rows) {
        if let Some(played) = row.guess {
            let clue = Clue { guess: played, reply: row.reply };
            guess(console, saved, row.seat, clue, number == view.rows.len())?;
        }
    }
    Ok(())
}

/// Reports a guess and its reply. In higher/lower, the latest one comes with the range that is left.
pub fn guess(
    console: &mut Console,
    saved: &SavedGame,
    seat: usize,
    clue: Clue,
    is_latest: bool,
) -> io::Result<()> {
    let (lang, players) = (console.lang, &saved.names());
    let open = saved.game.open_range(seat).filter(|_| is_latest && !saved.game.is_over());
    let range = open.map_or(
        json!({}),
        |open| json!({ "low": open.low().to_string(), "high": open.high().to_string() }),
    );
    console
        .event("feedback", json::merged(json::merged(json!(clue), who(players, seat)), range))?;
    let reply = clue.reply.text(lang);
    let named = t!(
        lang,
        "line-named",
        name = players.at(seat).text(lang),
        guess = clue.guess,
        reply = reply
    );
    console.line(match (Layout::of(players.kind), open) {
        (Layout::Single, _) => reply,
        (Layout::Shared, Some(open)) => t!(lang, "line-with-range", line = named, range = open),
        _ => named,
    })
}

/// Draws the game for the seat that must move, and returns its prompt.
pub fn turn(console: &mut Console, saved: &SavedGame, seat: usize) -> String {
    let lang = console.lang;
    let name = saved.names().at(seat).text(lang);
    let has_names = !saved.kind().has_one_person();
    if saved.game.may_hide(seat) {
        let request = if has_names {
            t!(lang, "hide-unseen", name = name)
        } else {
            t!(lang, "hide-from-computer")
        };
        console.board(|| vec![request]);
        return t!(lang, "prompt-secret");
    }
    console.board(|| {
        let scene = saved.scene(seat);
        let mut lines = board::game(&scene, lang);
        let range = scene.view.open_range.map(|open| open.text(lang));
        let marks = (!scene.marks.is_empty()).then(|| scene.marks.text(lang));
        let status = lang.sentences(range.into_iter().chain(marks).chain(lang.warnings(&scene)));
        if !status.is_empty() {
            lines.extend((!lines.is_empty()).then(String::new).into_iter().chain([status]));
        }
        lines
    });
    match has_names {
        true => t!(lang, "prompt-player", name = name),
        false => t!(lang, "prompt-guess", number = saved.game.guesses_by(seat) + 1),
    }
}

/// Reports the marks to a pipe or a bot. A person sees them under the board.
pub fn marks(console: &mut Console, marks: Marks) -> io::Result<()> {
    let symbols = |mark| marks.symbols(mark).map(Symbol::to_char).collect::<Vec<_>>();
    console.line(marks.text(console.lang))?;
    console.event(
        "marks",
        json!({ "certain": symbols(Mark::Certain), "ruled_out": symbols(Mark::Out) }),
    )
}

pub fn end(console: &mut Console, saved: &SavedGame, scores: &[Score]) -> io::Result<()> {
    let (lang, scene) = (console.lang, &saved.scene(saved.seat));
    let (view, own, players) = (&scene.view, scene.view.own(), &scene.players);
    console.board(|| board::game(scene, lang));
    for (index, line) in lang.ending(scene).into_iter().enumerate() {
        console.say(if index == 0 {
            paint(if scene.is_a_triumph() { GOOD } else { STRONG }, line)
        } else {
            line
        })?;
    }
    let mut fields = json!({ "outcome": own.outcome, "secret": own.target, "guesses": own.guesses, "hints": own.hints });
    if !scene.kind().is_alone() {
        console.note(String::new());
        for (seat, &score) in scores.iter().enumerate() {
            console.say(t!(
                lang,
                "score-line",
                name = players.at(seat).text(lang),
                score = lang.score(score, Scoring::of(scene.kind()))
            ))?;
        }
        let name = |seat: Option<usize>| seat.map(|seat| players.at(seat).text(Lang::English));
        let seats = scores.iter().enumerate().map(|(seat, score)| {
            let result = json!({ "outcome": view.seats[seat].outcome, "secret": view.seats[seat].target, "score": score });
            json::merged(who(players, seat), result)
        });
        let all = json!({ "winner": name(view.winner()), "loser": name(view.loser()), "seats": Value::from_iter(seats) });
        fields = json::merged(fields, all);
    }
    if scene.has_common_secret() {
        console.note(String::new());
        let way_in = saved
            .code()
            .map(|code| format!("\ncowbell play --challenge {code}"))
            .unwrap_or_default();
        console.say(lang.share(scene) + &way_in)?;
        fields["share"] = json!(Lang::English.share(scene) + &way_in);
    }
    if scene.is_replay || fields.get("share").is_some() {
        fields["replay"] = json!(scene.is_replay);
    }
    if saved.challenge.is_some() {
        console.note(String::new());
        console.note(t!(lang, "challenge-back-command"));
    }
    console.event("end", fields)?;
    console.keep()
}

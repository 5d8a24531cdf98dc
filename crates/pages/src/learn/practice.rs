//! A position from one of the visitor's games, to try again.

use cowbell_middle::learn::practice::{Exercise, Graded, Queue};
use cowbell_middle::play::BoardStyle;
use cowbell_middle::play::moves::confirm_padding;
use cowbell_middle::{Error, Host, Result};
use cowbell_words::{Teacher, Wording, t};
use maud::html;

use crate::ui::entry::{self, Entry};
use crate::ui::layout::Main;
use crate::ui::parts;
use crate::{Fields, Response, Route, Visit};

/// Shows the turn that the address names, or else the next in the queue.
pub fn show(host: &impl Host, visit: &Visit) -> Result<Response> {
    let skipped = visit.query.number("skip").unwrap_or(0);
    if let Some(exercise) = named_turn(host, &visit.query).transpose()? {
        let graded = visit.query.get("guess").map(|text| exercise.grade(host, text)).transpose()?;
        return Ok(Response::page(visit, page(visit, &exercise, graded.as_ref(), skipped, None)));
    }
    let queue = Queue::gather(host)?;
    let main = match queue.after(skipped).exercises(host).next() {
        Some(exercise) => page(visit, &exercise, None, skipped, Some(queue.waiting() - skipped)),
        None => nothing(visit, &queue),
    };
    Ok(Response::page(visit, main))
}

pub fn answer(host: &impl Host, visit: &Visit, form: &Fields) -> Result<Response> {
    let exercise = named_turn(host, form).ok_or(Error::Malformed)??;
    let text = form.get("code").unwrap_or_default();
    if form.is_unsure() {
        confirm_padding(text, exercise.rules.read_guess(text)?)?;
    }
    let graded = exercise.grade(host, text)?;
    exercise.retire(host, &graded)?;
    let fields = Fields::of_turn(&exercise.game, exercise.turn)
        .with("guess", graded.guess)
        .and("skip", form.number("skip"));
    Ok(Response::redirect_with(visit, &Route::Practice, &fields))
}

fn named_turn(host: &impl Host, fields: &Fields) -> Option<Result<Exercise>> {
    Some(Exercise::of(host, fields.get("id")?, fields.number("turn")?))
}

/// The visitor has skipped the queue's first `skipped` positions. `waiting` are left, if that is known.
fn page(
    visit: &Visit,
    exercise: &Exercise,
    graded: Option<&Graded>,
    skipped: usize,
    waiting: Option<usize>,
) -> Main {
    let (lang, Exercise { rules, clues, played, .. }) = (visit.lang, exercise);
    let (title, style) = (t!(lang, "practice-title"), BoardStyle::of(rules));
    let (action, hidden) = (
        visit.link(&Route::Practice),
        Fields::of_turn(&exercise.game, exercise.turn).with("skip", skipped),
    );
    let next = |passed: bool| {
        visit.address(
            &Route::Practice,
            &Fields::default().with("skip", skipped.saturating_add(passed.into())),
        )
    };
    let verdict = graded
        .map(|graded| (graded.is_good(), Teacher { lang, rules: *rules, clues }.graded(graded)));
    let content = html! {
        div #heading .heading {
            h1 { (title) }
            p { (t!(lang, "practice-goal", played = played, rules = rules.text(lang))) }
        }
        div #play .play {
            section #board .board aria-label=(t!(lang, "web-board")) {
                ol.rows { @for (index, clue) in clues.iter().enumerate() { li.newest[index + 1 == clues.len()] { (parts::guess(clue.guess, style, false)) (parts::reply(clue.reply, style, lang)) } } }
            }
            @if let Some((is_good, [grade, why])) = &verdict {
                section #result .result.won[*is_good] aria-labelledby="outcome" {
                    h2 #outcome tabindex="-1" { (grade) }
                    p { (why) }
                    p { a #again .button.primary href=(next(!is_good)) { (t!(lang, "practice-next")) } }
                }
            } @else {
                div #dock .dock { (entry::form(&Entry::new(*rules, &action, &hidden), lang)) }
                div #aside .aside {
                    @if let Some(count) = waiting { p.quiet { (t!(lang, "practice-waiting", count = count)) } }
                    p { a #skip href=(next(waiting.is_some())) { (t!(lang, "practice-skip")) } }
                }
            }
        }
    };
    let announcement = verdict.clone().map(|(_, said)| lang.sentences(said)).unwrap_or_default();
    Main { announcement, has_keypad: graded.is_none(), ..Main::new(title, content) }
}

fn nothing(visit: &Visit, queue: &Queue) -> Main {
    let (lang, title) = (visit.lang, t!(visit.lang, "practice-title"));
    let content = html! {
        section.narrow {
            h1 { (title) }
            p #nothing { (lang.practice_end(queue)) }
            div.actions {
                a.button.primary href=(visit.link(&Route::Home)) { (t!(lang, "web-home")) }
                @if queue.waiting() > 0 || queue.has_ungraded { a.button href=(visit.link(&Route::Practice)) { (t!(lang, "practice-once-more")) } }
            }
        }
    };
    Main::new(title, content)
}

//! The computer guesses, and the player answers.

use std::io;

use cowbell_game::CrackState;
use cowbell_middle::helper::crack::{Crack, CrackEvent};
use cowbell_middle::helper::other_rules;
use cowbell_middle::saved::Marks;
use cowbell_rules::Word;
use cowbell_words::{Lang, Wording, t};
use serde_json::json;

use crate::terminal::learn::findings;
use crate::terminal::ui::layout::{BAD, FAINT, GOOD, STRONG, paint};
use crate::terminal::ui::{Console, board};

/// If the first rows contradict each other, `other_flags` names rules under which they would fit.
pub fn run(
    mut console: Console,
    mut game: Crack,
    mut other_flags: Option<String>,
) -> io::Result<()> {
    let (lang, rules) = (console.lang, *game.rules());
    loop {
        let [goal, legend] = lang.crack_goal(&rules);
        console.banner(&[
            paint(STRONG, goal),
            paint(FAINT, lang.sentences([legend, t!(lang, "type-for-help")])),
        ])?;
        console.event("start", json!({ "rules": rules }))?;
        loop {
            announce(&mut console, &game, other_flags.take())?;
            if !matches!(game.state(), CrackState::Solved(_)) {
                if await_change(&mut console, &mut game)? {
                    continue;
                }
                return console.keep();
            }
            console.keep()?;
            match after_game(&mut console, &mut game)? {
                Some(Word::Continue) => break,
                Some(Word::Undo | Word::Edit { .. }) => {}
                _ => return console.keep(),
            }
        }
        game.restart();
        console.banner(&[String::new()])?;
    }
}

/// Says what the computer makes of the rows.
fn announce(console: &mut Console, crack: &Crack, other_flags: Option<String>) -> io::Result<()> {
    let lang = console.lang;
    let said = lang.crack_state(crack.state(), crack.rows().len(), |guess| paint(STRONG, guess));
    let (text, event, fields) = match crack.state() {
        CrackState::Guessing { guess, remaining, exact } => {
            (said, "guess", json!({ "guess": guess, "remaining": remaining, "exact": exact }))
        }
        CrackState::Stuck(contradiction) => {
            let advice = match contradiction.suspects.first() {
                Some(suspect) => {
                    t!(lang, "crack-fix", row = suspect.row, reply = suspect.fits[0].text(lang))
                }
                None => t!(lang, "crack-fix-first"),
            };
            let others = || other_rules::for_clues(*crack.rules(), crack.rows());
            let flags = other_flags.or_else(|| lang.other_flags(*crack.rules(), &others()));
            let lines = [Some(paint(BAD, contradiction.text(lang))), flags, Some(advice)];
            (
                lines.into_iter().flatten().collect::<Vec<_>>().join("\n"),
                "contradiction",
                findings::suspects(contradiction, lang),
            )
        }
        CrackState::Solved(secret) => (
            paint(GOOD, said),
            "end",
            json!({ "outcome": "won", "secret": secret, "guesses": crack.rows().len() }),
        ),
    };
    console.board(|| {
        let mut lines = board::clues(crack.rules(), crack.rows(), Marks::default(), lang);
        lines.extend((!lines.is_empty()).then(String::new).into_iter().chain([text.clone()]));
        lines
    });
    console.line(text)?;
    console.event(event, fields)
}

/// Reads until the rows change, or until the player leaves, which gives `false`.
fn await_change(console: &mut Console, game: &mut Crack) -> io::Result<bool> {
    let (lang, is_stuck) = (console.lang, matches!(game.state(), CrackState::Stuck(_)));
    let mut prompt = t!(lang, if is_stuck { "prompt-fix" } else { "prompt-reply" });
    loop {
        let text = console.ask(&prompt, false)?;
        let Some(text) = text else { return Ok(false) };
        match game.take(&text, console.is_interactive()) {
            Ok(CrackEvent::Answered { transcript, reread }) => {
                let rows = (!reread.is_empty())
                    .then(|| t!(lang, "read-b-again", rows = lang.list(&reread)));
                for note in lang.what_was_read(&transcript).into_iter().chain(rows) {
                    console.aside(note);
                }
                let tell = |clue| console.event("feedback", json!(clue));
                return transcript.clues().into_iter().try_for_each(tell).map(|()| true);
            }
            Ok(CrackEvent::Played(guess)) => prompt = t!(lang, "prompt-reply-to", guess = guess),
            Ok(CrackEvent::Fixed) => return Ok(true),
            Ok(CrackEvent::Help) => console.help(|lang: Lang| t!(lang, "words-crack"))?,
            Ok(CrackEvent::GiveUp) => {
                let guesses = game.rows().len();
                let end = json!({ "outcome": "gave_up", "secret": null, "guesses": guesses });
                return console.event("end", end).map(|()| false);
            }
            Ok(CrackEvent::Quit) => return Ok(false),
            Err(error) => console.refuse(&error)?,
        }
    }
}

/// The word that follows a win. That reply can be a slip too, so rows can still be fixed.
fn after_game(console: &mut Console, game: &mut Crack) -> io::Result<Option<Word>> {
    loop {
        let word = console.ask_word(|lang: Lang| t!(lang, "offer-fix"))?;
        match word.as_ref().map(|word| game.fix(word)) {
            Some(Err(error)) => console.refuse(&error)?,
            _ => return Ok(word),
        }
    }
}

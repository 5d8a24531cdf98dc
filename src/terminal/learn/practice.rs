//! Trying a turn again.

use std::io;

use cowbell_middle::learn::practice::Exercise;
use cowbell_middle::saved::Marks;
use cowbell_rules::{Clue, Word};
use cowbell_words::{Lang, Teacher, Wording, t};
use serde_json::json;

use super::findings;
use crate::terminal::ui::layout::{BAD, GOOD, STRONG, paint};
use crate::terminal::ui::{Console, board};
use crate::terminal::{TerminalHost, json};

/// Returns `false` if the player has left.
pub fn exercise(
    console: &mut Console,
    host: &TerminalHost,
    exercise: &Exercise,
) -> io::Result<bool> {
    let (lang, Exercise { game, turn, rules, clues, played }) = (console.lang, exercise);
    let goal = t!(lang, "practice-goal", played = played, rules = rules.text(lang));
    let rows: Vec<String> = clues.iter().map(Clue::to_string).collect();
    console.banner(&[paint(STRONG, &goal)])?;
    console.line([vec![goal], rows.clone()].concat().join("\n"))?;
    console.event(
        "position",
        json!({ "id": game, "turn": turn, "rules": rules, "clues": rows, "played": played }),
    )?;
    console.board(|| board::clues(rules, clues, Marks::default(), lang));
    let graded = loop {
        let text = console.ask(&t!(lang, "prompt-guess", number = turn), false)?;
        match (text.as_deref().map_or(Some(Word::Quit), |it| rules.read_word(it)), text) {
            (Some(Word::Quit), _) | (_, None) => return console.keep().map(|()| false),
            (Some(Word::GiveUp | Word::Continue), _) => return console.keep().map(|()| true),
            (Some(Word::Help | Word::Hint), _) => {
                console.help(|lang: Lang| t!(lang, "words-practice"))?
            }
            (_, Some(text)) => match exercise.grade(host, &text) {
                Ok(graded) => break graded,
                Err(error) => console.refuse(&error)?,
            },
        }
    };
    if let Err(error) = exercise.retire(host, &graded) {
        console.warn(&t!(lang, "not-saving", reason = host.explain(&error, lang)))?;
    }
    let teacher = Teacher { lang, rules: *rules, clues };
    let [grade, why] = teacher.graded(&graded);
    console.say(paint(if graded.is_good() { GOOD } else { BAD }, grade))?;
    console.say(why)?;
    let why = |lang: Lang| Teacher { lang, ..teacher }.graded(&graded)[1].clone();
    let fields = json!({
        "guess": graded.guess,
        "best": graded.weighed.best,
        "loss": json::rounded(graded.weighed.loss),
        "exact": graded.weighed.exact,
        "retired": graded.is_good(),
        "reason": findings::reason(teacher, &graded.reason, why),
    });
    console.event("graded", fields)?;
    console.keep()?;
    console.banner(&[String::new()]).map(|()| true)
}

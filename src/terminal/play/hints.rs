//! The steps of a hint: where to look, what follows, and the best guess.

use std::io;

use cowbell_game::Coach;
use cowbell_middle::play::hints::Teaching;
use cowbell_reason::lesson::Lesson;
use cowbell_words::{Lang, Teacher, t};
use serde_json::json;

use crate::terminal::json::merged;
use crate::terminal::learn::{findings, steps};
use crate::terminal::ui::Console;
use crate::terminal::ui::layout::{FAINT, paint};

/// Shows a hint. Of a lesson, a person is first told only where to look: it is then returned, for
/// [`show_lesson`] when they ask again. A program gets both steps in one event.
pub fn show(console: &mut Console, teacher: Teacher, hint: Teaching) -> io::Result<Option<Lesson>> {
    let lesson = match hint {
        Teaching::Lesson(lesson) => lesson,
        Teaching::Best(best, purpose) => {
            console.say(teacher.best_guess(&best, &purpose))?;
            let more = json!({
                "split": findings::split(&purpose.split),
                "symbols": purpose.symbols().to_string(),
            });
            let words = steps::worded(teacher, |it| it.best_guess(&best, &purpose));
            let fields = merged(merged(findings::advice(&best), words), more);
            return console.event("hint", fields).map(|()| None);
        }
    };
    if console.is_json() {
        let focus = lesson.focus();
        let words = steps::worded(teacher, |it| {
            let taught = it.lesson(&lesson).in_brief(it.lang);
            it.lang.sentences(it.wrong_marks(&lesson).into_iter().chain([taught]))
        });
        let more = json!({
            "exact": lesson.is_counted,
            "step": lesson.step().map(|step| steps::step(teacher, step)),
            "look": Teacher { lang: Lang::English, ..teacher }.look(&lesson),
            "look_message": teacher.look(&lesson),
            "rows": steps::from_one(&focus.rows),
            "symbols": focus.symbols.to_string(),
            "wrong_marks": steps::facts(teacher, &lesson.wrong_marks),
        });
        return console
            .event("nudge", merged(merged(json!(lesson.nudge), words), more))
            .map(|()| None);
    }
    let Some(look) = teacher.look(&lesson) else {
        return show_lesson(console, teacher, &lesson).map(|()| None);
    };
    console.say(look)?;
    console.note(paint(FAINT, t!(teacher.lang, "hint-for-lesson")));
    Ok(Some(lesson))
}

pub fn show_lesson(console: &mut Console, teacher: Teacher, lesson: &Lesson) -> io::Result<()> {
    let passage = teacher.lesson(lesson);
    // A pipe gets one line for each line that it sent.
    console.line(passage.in_full(teacher.lang))?;
    steps::lines(&passage).into_iter().for_each(|line| console.note(line));
    if Coach::check_size(&teacher.rules).is_ok() {
        console.note(paint(FAINT, t!(teacher.lang, "hint-again")));
    }
    Ok(())
}

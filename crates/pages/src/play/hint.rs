//! The hint of a game: a lesson first, and then the best guess.

use cowbell_game::{Coach, Hint};
use cowbell_middle::Result;
use cowbell_middle::play::Scene;
use cowbell_middle::play::hints::Teaching;
use cowbell_reason::aims::Purpose;
use cowbell_reason::lesson::Focus;
use cowbell_words::{Lang, Teacher, Wording, t};
use maud::{Markup, html};

use crate::ui::hint::{self, HintCard};
use crate::ui::{parts, steps};

fn teacher(scene: &Scene, lang: Lang) -> Teacher<'_> {
    Teacher { lang, rules: scene.view.setup.rules, clues: &scene.view.clues }
}

pub fn card(scene: &Scene, hint: &Result<Teaching>, lang: Lang) -> Markup {
    let teacher = teacher(scene, lang);
    let (focus, facts, next) = Default::default();
    let bare = HintCard { number: scene.step, focus, words: html! {}, facts, next };
    let card = match hint {
        Ok(Teaching::Lesson(lesson)) => HintCard {
            focus: lesson.focus(),
            words: steps::lesson(teacher, lesson),
            facts: lesson.facts(),
            next: html! { @if Coach::check_size(&teacher.rules).is_ok() { (hint::ask("best-guess", t!(lang, "web-hint-again"))) } },
            ..bare
        },
        Ok(Teaching::Best(best, purpose)) => HintCard {
            focus: Focus { rows: Vec::new(), symbols: purpose.symbols() },
            words: best_guess(scene, best, purpose, lang),
            next: html! { button #use-best .primary type="button" data-draft=(best.guess) data-show="keys" { (t!(lang, "web-use-guess")) } },
            ..bare
        },
        Err(error) => HintCard { words: html! { p { (error.text(lang)) } }, ..bare },
    };
    card.draw(scene.marks, lang)
}

fn best_guess(scene: &Scene, best: &Hint, purpose: &Purpose, lang: Lang) -> Markup {
    let [title, why, figures] = teacher(scene, lang).best_guess_in_parts(best, purpose);
    html! {
        h2 { (title) }
        p.best { (parts::guess(best.guess, scene.style(), false)) }
        p { (why) }
        p.quiet { (figures) }
    }
}

/// The part that is in view at first, for a screen reader.
pub fn announcement(scene: &Scene, hint: &Result<Teaching>, lang: Lang) -> String {
    let teacher = teacher(scene, lang);
    match hint {
        Ok(Teaching::Lesson(it)) => {
            teacher.look(it).unwrap_or_else(|| teacher.lesson(it).in_full(lang))
        }
        Ok(Teaching::Best(best, purpose)) => teacher.best_guess(best, purpose),
        Err(error) => error.text(lang),
    }
}

//! Asking for a secret that nobody beside the player may see.

use std::io;

use cowbell_middle::play::moves::{Input, read_unseen_secret};
use cowbell_rules::{Rules, Word};
use cowbell_words::{Wording, t};

use crate::terminal::ui::Console;

/// Asks a person until the secret is legal, and a pipe only once. `None` if the player has left.
pub fn ask(mut console: Console, rules: Rules) -> io::Result<Option<String>> {
    let lang = console.lang;
    loop {
        console.note(t!(lang, "challenge-hide", rules = rules.text(lang)));
        let typed = console.ask(&t!(lang, "prompt-secret"), true)?;
        let typed = typed.filter(|text| rules.read_word(text) != Some(Word::Quit));
        match typed.as_ref().map(|text| read_unseen_secret(text, &rules, console.input())) {
            Some(Err(error)) if console.input() == Input::Keyboard => console.refuse(&error)?,
            _ => return console.end_before_result().map(|()| typed),
        }
    }
}

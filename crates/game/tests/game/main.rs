mod chance;
mod coach;
mod modes;
mod opponents;

use cowbell_game::{Game, Move, MoveError};
use cowbell_rules::{Clue, Preset, Rules, Settings};

fn clues(rules: Rules, text: &str) -> Vec<Clue> {
    text.split_whitespace().map(|clue| rules.read_clue(clue).unwrap()).collect()
}

fn numbers(range: &str) -> Rules {
    Settings { game: Preset::HighLow, range: Some(range.into()), ..Settings::default() }
        .rules()
        .unwrap()
}

fn no_leading_zero() -> Rules {
    Settings { no_leading_zero: true, ..Settings::default() }.rules().unwrap()
}

fn guess(game: &mut Game, seat: usize, text: &str) -> Result<(), MoveError> {
    game.play(seat, Move::Guess(game.setup().rules.read_guess(text).unwrap()))
}

//! "Check my guess".

use cowbell_game::{Level, Mode, MoveError, Setup};
use cowbell_middle::Error;
use cowbell_middle::error::Confirmation;
use cowbell_middle::play::moves::{Intent, MoveRequest};
use cowbell_middle::play::own_game;
use cowbell_rules::Rules;

use crate::{SECRET, Tab, daily, device, export, games, import, series, type_in};

/// Sends a guess for the first time, as a page does.
fn ask(tab: &Tab, guess: &str) -> Result<String, Error> {
    let request = MoveRequest::from_page(tab.step, Intent::Guess(guess.into()));
    own_game::play(tab.device, &tab.id, None, &MoveRequest { is_unsure: true, ..request })
}

#[test]
fn a_guess_that_a_row_rules_out_is_questioned_and_costs_no_turn() {
    let (device, rules) = (device(0), Rules::default());
    let mut tab = Tab::open(&device, daily());
    tab.guess("5678 0123");
    tab.send(Intent::CheckGuesses(true)).unwrap();

    let (guess, clue) = (rules.read_guess("1234").unwrap(), rules.read_clue("0123=1A2B").unwrap());
    assert_eq!(ask(&tab, "1234"), Err(Confirmation::RuledOut { guess, row: 2, clue }.into()));
    assert_eq!(tab.view().scene.step, 2);

    assert_eq!(tab.guess("1234").game.guesses_by(0), 3);
    ask(&tab, SECRET).unwrap();
    assert!(tab.view().scene.is_a_triumph());
}

#[test]
fn the_history_remembers_the_switch_after_it_is_turned_off() {
    let (home, away) = (device(0), device(1));
    let mut tab = Tab::open(&home, daily());
    tab.guess("5678");
    tab.send(Intent::CheckGuesses(false)).unwrap();
    assert!(!games(&home)[0].checked);

    tab.send(Intent::CheckGuesses(true)).unwrap();
    tab.send(Intent::CheckGuesses(false)).unwrap();
    ask(&tab, "8765").unwrap();
    import(&away, &export(&home));
    assert!(games(&home)[0].checked && games(&away)[0].checked);
}

#[test]
fn the_switch_is_refused_against_a_rival_and_after_the_end() {
    let device = device(0);
    let duel = Setup::new(Rules::default(), Mode::Computer { level: Level::Easy });
    let refusal = |mut tab: Tab| tab.send(Intent::CheckGuesses(true)).err();
    assert_eq!(refusal(Tab::open(&device, duel)), Some(Error::NoGuessCheck));

    let mut won = Tab::open(&device, daily());
    won.guess(SECRET);
    assert_eq!(refusal(won), Some(MoveError::Over.into()));
}

#[test]
fn the_switch_stays_on_for_the_next_game() {
    let device = device(0);
    let mut series = series(&device, daily());
    series.saved.check_guesses(true).unwrap();
    type_in(&device, &mut series, SECRET);
    series.next_game(&device).unwrap();
    assert!(series.saved.checks_guesses());
}

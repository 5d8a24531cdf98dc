use std::collections::BTreeSet;

use cowbell_game::{
    COMPUTER_SEAT, Coach, Computer, Dice, Game, Level, Mode, Move, Outcome, Record, Setup,
};
use cowbell_rules::{Guess, Preset, Rules, Secret};

use crate::{guess, no_leading_zero, numbers};

fn computer(rules: Rules, level: Level, seed: u64) -> Computer {
    Computer::with_coach(Coach::new(rules).unwrap(), level, Dice::from_seed(seed))
}

/// The computer's guesses against `secret`, playing alone.
fn hunt(computer: &mut Computer, rules: Rules, secret: Secret) -> Game {
    let mut game = Game::with_secret(Setup::new(rules, Mode::Solo), secret).unwrap();
    while let Some(action) = computer.choose(&game.view(0)) {
        game.play(0, action).unwrap();
    }
    game
}

#[test]
fn the_evil_host_never_lies() {
    let mut dice = Dice::from_seed(3);
    for rules in Preset::ALL.map(Preset::rules).into_iter().chain([no_leading_zero()]) {
        for _ in 0..10 {
            let mut game =
                Game::new(Setup { tries: Some(6), ..Setup::new(rules, Mode::Evil) }, &mut dice)
                    .unwrap();
            while game.play(0, Move::Guess(dice.secret(&rules))).is_ok() {}
            let view = game.view(0);
            let shown = rules.check_secret(view.own().target.unwrap()).unwrap();
            assert!(view.clues.iter().all(|clue| clue.allows(shown)));
            assert_eq!(Game::try_from(Record::from(&game)).unwrap(), game);
        }
    }
}

#[test]
fn the_evil_host_keeps_the_most_secrets() {
    let start = |rules| Game::new(Setup::new(rules, Mode::Evil), &mut Dice::from_seed(0)).unwrap();
    let mut game = start(Rules::default());
    guess(&mut game, 0, "9876").unwrap();
    assert_eq!(game.view(0).rows[0].reply.to_string(), "0A1B");
    let mut game = start(numbers("1-4"));
    for number in ["2", "4", "3"] {
        guess(&mut game, 0, number).unwrap();
    }
    let replies: Vec<_> = game.view(0).rows.iter().map(|row| row.reply.to_string()).collect();
    assert_eq!(replies, ["too_low", "too_high", "correct"]);
}

#[test]
fn the_perfect_level_loses_nothing_and_varies_its_play() {
    for rules in [Preset::Baseball.rules(), no_leading_zero(), Preset::HighLow.rules()] {
        let mut computer = computer(rules, Level::Perfect, 5);
        let mut coach = Coach::new(rules).unwrap();
        let games: Vec<Game> =
            (0..12).map(|_| hunt(&mut computer, rules, rules.secret_at(7))).collect();
        for game in &games {
            assert_eq!(coach.review(&game.view(0).clues).unwrap().loss(), 0.0);
        }
        let openings: BTreeSet<Guess> =
            games.iter().map(|game| game.view(0).clues[0].guess).collect();
        let lengths: BTreeSet<usize> = games.iter().map(Game::move_count).collect();
        assert!(openings.len() > 5 && lengths.len() > 1, "{openings:?} {lengths:?}");
    }
}

#[test]
fn the_levels_differ_in_strength() {
    for rules in [Preset::Baseball.rules(), numbers("1-1000")] {
        let totals = [Level::Easy, Level::Normal, Level::Perfect].map(|level| {
            let mut computer = computer(rules, level, 1);
            rules
                .secrets()
                .map(|secret| hunt(&mut computer, rules, secret).move_count())
                .sum::<usize>()
        });
        assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
    }
}

#[test]
fn moving_first_is_no_advantage() {
    let (rules, level) = (Preset::Baseball.rules(), Level::Normal);
    let mut computer = computer(rules, level, 9);
    let mut lead = 0_i32;
    for _ in 0..1000 {
        let mut game =
            Game::new(Setup::new(rules, Mode::Computer { level }), &mut Dice::from_seed(0))
                .unwrap();
        while let Some(seat) = game.next_seat() {
            game.play(seat, computer.choose(&game.view(seat)).unwrap()).unwrap();
        }
        let view = game.view(0);
        assert_eq!(view.own().guesses, view.seats[COMPUTER_SEAT].guesses);
        lead += i32::from(game.outcome(0) == Some(Outcome::Won))
            - i32::from(game.outcome(0) == Some(Outcome::Lost));
    }
    // Without the last reply, the first seat would lead by about 300.
    assert!(lead.abs() < 90, "{lead}");
}

#[test]
fn the_perfect_level_spends_its_last_chance_on_a_secret_that_fits() {
    let (rules, level) = (Preset::Baseball.rules(), Level::Perfect);
    let (mut computer, mut dice) = (computer(rules, level, 2), Dice::from_seed(2));
    for misses in [1, 2].repeat(100) {
        let mut game = Game::new(Setup::new(rules, Mode::Computer { level }), &mut dice).unwrap();
        let [own, hidden] = ["123", "456"].map(|it| rules.read_secret(it).unwrap());
        game.play(0, Move::Hide(own)).unwrap();
        game.play(COMPUTER_SEAT, Move::Hide(hidden)).unwrap();
        for text in ["789"].repeat(misses).into_iter().chain(["456"]) {
            if guess(&mut game, 0, text).is_err() {
                break;
            }
            let view = game.view(COMPUTER_SEAT);
            let Some(Move::Guess(chosen)) = computer.choose(&view) else { panic!("no guess") };
            assert!(text != "456" || view.clues.iter().all(|it| it.allows(chosen)), "{view:?}");
            game.play(COMPUTER_SEAT, Move::Guess(chosen)).unwrap();
        }
    }
}

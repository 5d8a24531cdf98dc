use std::collections::{BTreeMap, BTreeSet};

use cowbell_game::{Coach, Dice};
use cowbell_reason::Fact;
use cowbell_reason::aims::{Aim, Purpose, Split};
use cowbell_reason::reasons::{Fault, Habit, Reason, compare, of_review, takeaway};
use cowbell_rules::{Clue, Guess, Preset, Reply, Rules, Secret, Symbol};

use crate::{cancelled, clues, fitting, is_true, many_rules, meets, never, random_game};

/// A position, to be asked by brute force.
struct Position<'a> {
    clues: &'a [Clue],
    secrets: Vec<Secret>,
}

impl Position<'_> {
    fn classes(&self, guess: Guess) -> Vec<Vec<Secret>> {
        let mut classes: BTreeMap<Reply, Vec<Secret>> = BTreeMap::new();
        for &secret in self.secrets.iter().filter(|&&it| it != guess) {
            classes.entry(Reply::score(secret, guess)).or_default().push(secret);
        }
        classes.into_values().collect()
    }

    fn worst(&self, guess: Guess) -> u64 {
        self.classes(guess).iter().map(Vec::len).max().unwrap_or(0) as u64
    }

    /// Whether the fact is open now, and no longer after any reply.
    fn decides(&self, guess: Guess, facts: &[Fact]) -> bool {
        let is_decided = |secrets: &[Secret]| {
            facts.iter().all(|&fact| {
                secrets.iter().all(|&it| is_true(fact, it) == is_true(fact, secrets[0]))
            })
        };
        !is_decided(&self.secrets) && self.classes(guess).iter().all(|class| is_decided(class))
    }

    fn was_played(&self, fact: Fact) -> bool {
        self.clues.iter().any(|clue| is_true(fact, clue.guess))
    }

    /// For each thing that the aim claims, whether the guess does it.
    fn does(&self, guess: Guess, aim: &Aim) -> Vec<bool> {
        let length = guess.to_string().len();
        let places = |it: Symbol| (0..length).map(move |place| Fact::At(it, place));
        let is_open = |fact| {
            (1..self.secrets.len())
                .contains(&self.secrets.iter().filter(|&&it| is_true(fact, it)).count())
        };
        let tries = |fact| is_true(fact, guess) && !self.was_played(fact) && is_open(fact);
        match *aim {
            Aim::Secret => vec![self.worst(guess) <= 1],
            Aim::Whether(it) => it.iter().map(|it| self.decides(guess, &[Fact::In(it)])).collect(),
            Aim::Where(it) => {
                it.iter().map(|it| self.decides(guess, &Vec::from_iter(places(it)))).collect()
            }
            Aim::NewSymbols(it) => it.iter().map(|it| tries(Fact::In(it))).collect(),
            Aim::NewPlaces(it) => it.iter().map(|it| places(it).any(tries)).collect(),
            Aim::TellsApart(ref secrets) => {
                let replies: BTreeSet<Reply> =
                    secrets.iter().map(|&it| Reply::score(it, guess)).collect();
                vec![
                    secrets.iter().all(|it| self.secrets.contains(it))
                        && replies.len() == secrets.len(),
                ]
            }
            Aim::Win => vec![self.secrets.contains(&guess)],
            Aim::Fewer { worst, .. } => vec![self.worst(guess) == worst],
        }
    }

    fn check(&self, [played, best]: [Guess; 2], reason: &Reason) {
        let context = format!("{:?} {played} {best} {reason:?}", self.clues);
        assert_eq!(
            [reason.played.worst, reason.best.worst],
            [played, best].map(|it| self.worst(it))
        );
        for aim in &reason.aims {
            let (better, own) = (self.does(best, aim), self.does(played, aim));
            assert!(
                !better.is_empty() && !better.contains(&false) && !own.contains(&true),
                "{context}"
            );
            if let Aim::Fewer { worst, other } = *aim {
                assert!(worst < other && other == self.worst(played), "{context}");
            }
        }
        match &reason.fault {
            Some(Fault::TellsNothing) => assert_eq!(self.worst(played), self.secrets.len() as u64),
            &Some(Fault::BreaksRow(row)) => {
                assert!(
                    !self.clues[row].allows(played) && self.secrets.contains(&best),
                    "{context}"
                )
            }
            Some(Fault::Missed(missed)) => {
                assert!(self.secrets.iter().all(|&it| meets(it, &missed.facts)), "{context}");
                assert!(meets(best, &missed.facts), "{context}");
                assert!(missed.facts.iter().all(|&fact| !is_true(fact, played)), "{context}");
            }
            None => {}
        }
    }
}

#[test]
fn a_reason_is_true_of_the_better_guess_and_never_of_the_played_one() {
    let (mut dice, mut kinds) = (Dice::from_seed(1), BTreeSet::new());
    for rules in many_rules(12, &mut dice).into_iter().chain([Preset::HighLow.rules(); 5]) {
        let game = random_game(&rules, &mut dice);
        for row in 1..game.len() {
            let position = Position { clues: &game[..row], secrets: fitting(&rules, &game[..row]) };
            // A reason must be true of any two guesses, so the solver needn't pick the second.
            for best in [
                position.secrets[dice.roll() as usize % position.secrets.len()],
                dice.secret(&rules),
            ] {
                let played = game[row].guess;
                let reason = compare(&rules, position.clues, played, best, &never()).unwrap();
                position.check([played, best], &reason);
                let kind = |debug: String| debug.split(['(', ' ']).next().unwrap().to_owned();
                kinds.extend(reason.aims.iter().map(|aim| kind(format!("{aim:?}"))));
                kinds.extend(reason.fault.iter().map(|fault| kind(format!("{fault:?}"))));
                for aim in Purpose::of(&rules, position.clues, best).unwrap().aims {
                    assert!(!position.does(best, &aim).contains(&false), "{game:?} {best} {aim:?}");
                }
            }
        }
    }
    assert_eq!(kinds.len(), 11, "{kinds:?}");
}

#[test]
fn a_split_counts_what_each_reply_leaves() {
    let split = |rules: Rules, known, guess| {
        Purpose::of(&rules, &clues(&rules, known), rules.read_guess(guess).unwrap()).unwrap().split
    };
    let sides = split(Preset::HighLow.rules(), "20=too_high", "12");
    assert_eq!(sides, Split { replies: 3, worst: 7, typical_tenths: 53, can_win: true });
    let opening = split(Rules::default(), "", "0123");
    assert_eq!((opening.replies, opening.worst), (14, 1440));
}

#[test]
fn a_guess_is_blamed_only_for_what_the_better_one_avoids() {
    let rules = Rules::default();
    let fault = |known, played, best| {
        let [played, best] = [played, best].map(|text| rules.read_guess(text).unwrap());
        compare(&rules, &clues(&rules, known), played, best, &never()).unwrap().fault
    };
    let known = "0123=1A1B 4567=0A2B";
    assert!(matches!(fault(known, "0489", "0415"), Some(Fault::Missed(it)) if it.facts.len() == 2));
    // The better guess also has a digit that is out, or also breaks the row.
    assert_eq!(fault(known, "0489", "0419"), None);
    assert_eq!(fault("1234=1A2B", "5678", "1305"), None);
    assert_eq!(fault("1234=1A2B", "5678", "1325"), Some(Fault::BreaksRow(0)));
}

#[test]
fn the_one_thing_to_learn_comes_from_the_costliest_turn() {
    let rules = Rules::default();
    let rows = clues(&rules, "0123=0A2B 5346=1A2B 3547=0A3B 2345=0A4B 5234=4A0B");
    let review = Coach::new(rules).unwrap().review(&rows).unwrap();
    assert_eq!(
        takeaway(&review, &of_review(&rules, &review, &never())),
        Some((2, Habit::UseFacts))
    );
    assert!(of_review(&rules, &review, &cancelled()).iter().all(Option::is_none));
}

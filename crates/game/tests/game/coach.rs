use std::collections::BTreeMap;

use cowbell_game::{Coach, CrackState, Dice, Grade, ReviewError, Rival};
use cowbell_rules::{Clue, Preset, Reply, Rules, Secret};

use crate::{clues, no_leading_zero, numbers};

fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-6, "{found} is not {expected}");
}

#[test]
fn a_worked_review() {
    let rules = Rules::default();
    let rows = clues(rules, "0123=0A2B 5346=1A2B 3547=0A3B 2345=0A4B 5234=4A0B");
    let review = Coach::new(rules).unwrap().review(&rows).unwrap();
    let expected = [
        (5040, 1260, 0.0, -0.190079),
        (1260, 49, 0.039683, 0.646939),
        (49, 12, 0.428571, -0.025510),
        (12, 2, 0.25, 0.0),
        (2, 1, 0.0, 0.5),
    ];
    assert_near(review.par, 26274.0 / 5040.0);
    assert!(review.is_exact() && review.turns.len() == expected.len());
    for (turn, (before, after, loss, luck)) in review.turns.iter().zip(expected) {
        assert_eq!(
            (turn.before, turn.after, turn.best == turn.clue.guess),
            (before, after, loss == 0.0)
        );
        assert_near(turn.loss, loss);
        assert_near(turn.luck, luck);
    }
    let grades: Vec<_> = review.turns.iter().map(|turn| turn.grade).collect();
    assert_eq!(grades, [Grade::Best, Grade::Good, Grade::Poor, Grade::Fair, Grade::Best]);
    let ignores: Vec<_> = review.turns.iter().map(|turn| turn.ignores.clone()).collect();
    assert_eq!(ignores, [vec![], vec![1], vec![1], vec![2, 3], vec![]]);
}

#[test]
fn guesses_are_par_plus_loss_less_luck() {
    let mut dice = Dice::from_seed(11);
    for rules in
        Preset::ALL.map(Preset::rules).into_iter().chain([numbers("0-1000000000000000000")])
    {
        let mut coach = Coach::new(rules).unwrap();
        for length in 0..6 {
            let secret = dice.secret(&rules);
            let misses = (0..length).map(|_| dice.secret(&rules)).filter(|&guess| guess != secret);
            let rows: Vec<Clue> =
                misses.chain([secret]).map(|guess| Clue::scored(secret, guess)).collect();
            for rows in [&rows[..], &rows[..rows.len() - 1]] {
                let review = coach.review(rows).unwrap();
                assert_near(
                    rows.len() as f64 + review.to_go,
                    review.par + review.loss() - review.luck(),
                );
                assert!(review.turns.iter().all(|turn| turn.loss >= 0.0));
            }
        }
    }
}

/// The total and the worst case of `crack` over `secrets`, after `rows`.
fn crack_all(coach: &mut Coach, rows: &[Clue], secrets: Vec<Secret>) -> (usize, usize) {
    let CrackState::Guessing { guess, remaining, exact } = coach.crack(rows) else {
        assert_eq!(coach.crack(rows), CrackState::Solved(secrets[0]));
        return (rows.len(), rows.len());
    };
    assert!(exact && remaining == secrets.len() as u64);
    let mut classes: BTreeMap<Reply, Vec<Secret>> = BTreeMap::new();
    for secret in secrets {
        classes.entry(Reply::score(secret, guess)).or_default().push(secret);
    }
    classes.into_iter().fold((0, 0), |(total, worst), (reply, class)| {
        let (more, deepest) = crack_all(coach, &[rows, &[Clue { guess, reply }]].concat(), class);
        (total + more, worst.max(deepest))
    })
}

#[test]
fn crack_plays_every_secret_perfectly() {
    let play =
        |rules: Rules| crack_all(&mut Coach::new(rules).unwrap(), &[], rules.secrets().collect());
    assert_eq!(play(Rules::default()), (26274, 7));
    assert_eq!(play(Preset::Mastermind.rules()).0, 5625);
    assert_eq!(play(Preset::Baseball.rules()).0, 2337);
    assert_eq!(play(Preset::HighLow.rules()), (510, 7));
    let par = Coach::new(no_leading_zero()).unwrap().par().unwrap();
    assert!(par.exact);
    assert_near(play(no_leading_zero()).0 as f64 / 4536.0, par.guesses);
}

#[test]
fn a_hint() {
    let rules = Rules::default();
    let hint = Coach::new(rules).unwrap().hint(&clues(rules, "0123=0A2B 5346=1A2B"), 3).unwrap();
    assert_eq!((hint.remaining, hint.candidates.len(), hint.exact), (49, 3, true));
    assert_near(hint.expected, 2.795918);
    assert_eq!(hint.symbols_where(|facts| facts.anywhere == 49), ['3']);
    assert_eq!(hint.symbols_where(|facts| facts.by_place[0] == 0), ['0', '7', '8', '9']);
}

#[test]
fn a_repeated_symbol_counts_once_for_each_secret() {
    let hint = Coach::new(Preset::Mastermind.rules()).unwrap().hint(&[], 0).unwrap();
    assert_eq!((hint.symbols[0].anywhere, hint.symbols[0].by_place[0]), (1296 - 625, 216));
}

#[test]
fn suspects_are_the_rows_whose_removal_fixes_the_rest() {
    let rules = Rules::default();
    let stuck = Coach::new(rules)
        .unwrap()
        .hint(&clues(rules, "0123=0A0B 4567=0A4B 4589=0A0B"), 0)
        .unwrap_err();
    assert_eq!(stuck.rows(), [3]);

    let (mut dice, mut contradictions) = (Dice::from_seed(2), 0);
    for rules in [Preset::Baseball.rules(), numbers("1-12")].repeat(60) {
        let rows: Vec<Clue> =
            (0..4).map(|_| Clue::scored(dice.secret(&rules), dice.secret(&rules))).collect();
        let Err(found) = Coach::new(rules).unwrap().hint(&rows, 0) else { continue };
        contradictions += 1;
        for (at, clue) in rows.iter().enumerate() {
            let fits_others = |&secret: &Secret| {
                rows.iter().enumerate().all(|(row, other)| row == at || other.allows(secret))
            };
            let mut fits: Vec<Reply> = rules
                .secrets()
                .filter(fits_others)
                .map(|secret| Reply::score(secret, clue.guess))
                .collect();
            fits.sort();
            fits.dedup();
            let named = found.suspects.iter().find(|suspect| suspect.row == at + 1);
            assert_eq!(
                named.map(|suspect| suspect.fits.clone()).unwrap_or_default(),
                fits,
                "{rows:?}"
            );
        }
    }
    assert!(contradictions > 50);
}

#[test]
fn rows_after_a_win_are_refused() {
    let rules = Rules::default();
    let review = Coach::new(rules).unwrap().review(&clues(rules, "0123=4A 4567=0A"));
    assert_eq!(review, Err(ReviewError::AfterWin { row: 2 }));
}

#[test]
fn an_opening_of_new_symbols_is_fair_unless_it_can_tell_nothing() {
    let rules = Rules::default();
    let mut coach = Coach::new(rules).unwrap();
    let mut second = |text| coach.review(&clues(rules, text)).unwrap().turns.remove(1);
    for text in ["1234=1A2B 5678=0A1B", "0123=3A0B 4567=0A0B", "0123=0A3B 4567=0A1B"] {
        let turn = second(text);
        assert!(
            turn.is_probe && turn.grade <= Grade::Fair && !turn.is_worth_practice(),
            "{turn:?}"
        );
    }
    assert!(!second("0123=0A0B 4567=0A2B").is_probe, "it could be the secret");
    let pointless = second("0123=0A4B 4567=0A0B");
    assert_eq!((pointless.is_probe, pointless.grade), (false, Grade::Poor));
}

#[test]
fn a_forced_turn_is_graded_by_its_chance_to_win() {
    let rules = Rules::default();
    let mut coach = Coach::new(rules).unwrap();
    let mut second = |own, rival, is_first| {
        let rival = Rival { clues: clues(rules, rival), is_first, tries: None };
        let turns = coach.review_duel(&clues(rules, own), &rival).unwrap().turns;
        assert!(!turns[0].forced);
        (turns[1].forced, turns[1].grade, turns[0].clue.allows(turns[1].best))
    };
    // Alone, the gamble 0124 loses, and the probe 0145 is better.
    let (gamble, probe) = ("0123=3A0B 0124=3A0B", "0123=3A0B 0145=2A0B");
    let (has_won, goes_on) = ("4567=0A4B 5674=4A0B", "4567=0A4B 5674=0A4B");
    assert_eq!(second(gamble, has_won, true), (true, Grade::Best, true));
    assert_eq!(second(probe, has_won, true), (true, Grade::Poor, true));
    let (forced, grade, _) = second(gamble, goes_on, true);
    assert!(!forced && grade > Grade::Best);
    // A rival who guesses second wins by luck here, which nobody could know beforehand.
    assert!(!second(gamble, has_won, false).0);
}

#[test]
fn a_rival_who_knows_the_secret_forces_the_seat_that_guesses_first() {
    let rules = numbers("1-10");
    let rival = Rival { clues: clues(rules, "2=too_high 1=correct"), is_first: false, tries: None };
    let own = clues(rules, "1=too_low 2=too_low");
    let turns = Coach::new(rules).unwrap().review_duel(&own, &rival).unwrap().turns;
    let graded: Vec<_> = turns.iter().map(|turn| (turn.forced, turn.grade)).collect();
    assert_eq!(graded, [(false, Grade::Poor), (true, Grade::Best)]);
}

use cowbell_game::Dice;
use cowbell_reason::Fact;
use cowbell_reason::puzzle::{Level, Puzzle, PuzzleError};
use cowbell_rules::{Clue, Preset, Rules, Secret};

use crate::{all_kinds, cancelled, clues, codes, fitting, is_true, never};

/// Whether all that each group of rows implies, handed from group to group, finds the answer.
fn yields_to(rules: &Rules, groups: &[Vec<Clue>]) -> bool {
    let Rules::Codes(codes) = rules else { unreachable!() };
    let about = |it| (0..codes.length()).map(move |at| Fact::NotAt(it, at)).chain([Fact::In(it)]);
    let mut open: Vec<Fact> = codes.alphabet().symbols().flat_map(about).collect();
    let mut left: Vec<Vec<Secret>> = groups.iter().map(|group| fitting(rules, group)).collect();
    let is_shown =
        |fact, left: &[Vec<Secret>]| left.iter().any(|all| all.iter().all(|&it| is_true(fact, it)));
    while let Some(at) = open.iter().position(|&fact| is_shown(fact, &left)) {
        let fact = open.swap_remove(at);
        left.iter_mut().for_each(|secrets| secrets.retain(|&it| is_true(fact, it)));
    }
    left.iter().any(|secrets| secrets.len() == 1)
}

#[test]
fn each_puzzle_has_one_answer_no_spare_clue_and_its_level() {
    let mut dice = Dice::from_seed(1);
    for (rules, level) in
        all_kinds().into_iter().flat_map(|rules| Level::ALL.map(|level| (rules, level)))
    {
        for puzzle in Puzzle::draw(rules, level, 4, &mut dice, &never()).unwrap() {
            // A puzzle's link holds only its clues.
            assert_eq!(Puzzle::of(rules, puzzle.clues.clone(), &never()).as_ref(), Ok(&puzzle));
            let Puzzle { clues, answer, solution, level: graded, .. } = puzzle;
            assert_eq!((fitting(&rules, &clues), graded), (vec![answer], level));
            for spare in 0..clues.len() {
                assert!(
                    fitting(&rules, &[&clues[..spare], &clues[spare + 1..]].concat()).len() > 1
                );
            }
            let singles: Vec<Vec<Clue>> = clues.iter().map(|&clue| vec![clue]).collect();
            assert_eq!(yields_to(&rules, &singles), level == Level::Easy, "{clues:?}");
            let has_cases = solution.steps.iter().any(|step| !step.main().cases.is_empty());
            let compares = solution.steps.iter().any(|step| step.rows().len() > 1);
            assert_eq!(
                (compares || has_cases, has_cases),
                (level != Level::Easy, level == Level::Hard)
            );
        }
    }
}

#[test]
fn what_is_no_puzzle_is_refused() {
    let rules = Rules::default();
    let of = |text| Puzzle::of(rules, clues(&rules, text), &never());
    assert_eq!(of("0123=0A2B 5346=1A2B"), Err(PuzzleError::Answers(49)));
    assert_eq!(of("0123=0A0B 4567=0A0B"), Err(PuzzleError::Answers(0)));
    let draw = |rules, level| Puzzle::draw(rules, level, 1, &mut Dice::from_seed(1), &never());
    assert_eq!(draw(Preset::HighLow.rules(), Level::Easy), Err(PuzzleError::NeedsCodes));
    let one_digit = codes(1, "0-9", |_| {});
    assert_eq!(draw(one_digit, Level::Hard), Err(PuzzleError::NoneFound(Level::Hard)));
    assert!(matches!(draw(codes(9, "0-9", |_| {}), Level::Easy), Err(PuzzleError::TooLarge(_))));
}

#[test]
fn a_search_that_finds_no_puzzle_gives_up_for_the_whole_sheet() {
    let (rules, dice) = (codes(9, "1-9", |_| {}), &mut Dice::from_seed(1));
    let drawn = Puzzle::draw(rules, Level::Medium, 1000, dice, &never());
    assert_eq!(drawn, Err(PuzzleError::NoneFound(Level::Medium)));
}

#[test]
fn a_cancelled_search_draws_nothing() {
    let (rules, mut dice) = (Rules::default(), Dice::from_seed(1));
    let drawn = Puzzle::draw(rules, Level::Easy, 6, &mut dice, &cancelled());
    assert_eq!((drawn, dice.roll()), (Err(PuzzleError::Cancelled), Dice::from_seed(1).roll()));
    let solved = Puzzle::of(rules, clues(&rules, "0123=4A0B"), &cancelled());
    assert_eq!(solved, Err(PuzzleError::Cancelled));
}

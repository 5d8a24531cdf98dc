//! A simulated player who knows only the lessons. It asks no solver, and never weighs one guess
//! against another. docs/coach.md gives its average.

use cowbell_game::Dice;
use cowbell_reason::Symbols;
use cowbell_rules::{Clue, Code, Guess, Rules, Secret, Symbol};

const LENGTH: usize = 4;
const GAMES_PER_SECRET: usize = 2;

/// Every choice of four digits. Each digit opens two cases: it is in, or it is out.
fn all_cases() -> Vec<Symbols> {
    let mut cases = vec![Symbols::default()];
    for digit in ('0'..='9').filter_map(Symbol::from_char) {
        cases = cases.into_iter().flat_map(|case| [case, case | digit.into()]).collect();
    }
    cases.retain(|case| case.len() == LENGTH);
    cases
}

/// Takes any case and any order, and checks it against every row. If a row breaks, it tries again.
fn choose_guess(cases: &[Symbols], rows: &[Clue], dice: &mut Dice) -> Code {
    loop {
        let mut digits = Vec::from_iter(cases[dice.roll() as usize % cases.len()].iter());
        dice.shuffle(&mut digits);
        let guess = Code::new(digits);
        if rows.iter().all(|row| row.allows(Guess::Code(guess))) {
            return guess;
        }
    }
}

fn guesses_to_find(secret: Secret, mut cases: Vec<Symbols>, dice: &mut Dice) -> usize {
    let mut rows: Vec<Clue> = Vec::new();
    while !rows.last().is_some_and(Clue::is_win) {
        let guess = choose_guess(&cases, &rows, dice);
        let row = Clue::scored(secret, Guess::Code(guess));
        // Counting: a case stays only if it has as many of the row's digits as are right.
        let played: Symbols = guess.symbols().iter().copied().collect();
        let reply = row.reply.feedback().unwrap();
        cases.retain(|&case| (case & played).len() == usize::from(reply.a + reply.b));
        rows.push(row);
    }
    rows.len()
}

#[test]
fn a_student_of_the_lessons_averages_at_most_five_and_a_half_guesses() {
    let (cases, mut dice) = (all_cases(), Dice::from_seed(1));
    let secrets = Vec::from_iter(Rules::default().secrets()).repeat(GAMES_PER_SECRET);
    let total: usize =
        secrets.iter().map(|&secret| guesses_to_find(secret, cases.clone(), &mut dice)).sum();
    let average = total as f64 / secrets.len() as f64;
    println!("{average:.3} guesses on average in {} games", secrets.len());
    assert!(average <= 5.5, "{average}");
}

//! How long explanations are, and how long they and hints take: `cargo bench --bench coach`.
//!
//! The positions come from seeded games of 1A2B by a player who guesses at random among the secrets
//! that fit. A word is anything between spaces that holds a lower-case letter. A time is that of
//! the whole run of the binary.

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use cowbell_game::Dice;
use cowbell_rules::{Clue, Rules, Secret};
use support::Cowbell;

const GAMES: usize = 200;

/// The clues of one game, without the win.
fn random_game(dice: &mut Dice) -> Vec<Clue> {
    let rules = Rules::default();
    let (secret, mut clues) = (dice.secret(&rules), Vec::new());
    let mut fitting: Vec<Secret> = rules.secrets().collect();
    loop {
        let clue = Clue::scored(secret, fitting[dice.roll() as usize % fitting.len()]);
        if clue.is_win() {
            return clues;
        }
        fitting.retain(|&it| clue.allows(it));
        clues.push(clue);
    }
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100) - 1]
}

fn main() {
    let (cowbell, mut dice) = (Cowbell::new(), Dice::from_seed(1));
    let games: Vec<Vec<Clue>> = (0..GAMES).map(|_| random_game(&mut dice)).collect();
    println!(
        "| rows | positions | nothing to say | words, median | words, 9 in 10 | `explain`, p95 | `hint`, p95 |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for rows in 1..=5 {
        let text = |clues: &[Clue]| Vec::from_iter(clues.iter().map(Clue::to_string)).join(" ");
        let positions: Vec<String> =
            games.iter().filter_map(|game| game.get(..rows)).map(text).collect();
        let run_all = |command: &str| -> (Vec<f64>, Vec<f64>) {
            let run = |clues: &String| {
                let start = Instant::now();
                let ran = cowbell.run(&format!("{command} --lang en {clues}"), "");
                let milliseconds = 1000.0 * start.elapsed().as_secs_f64();
                let words = ran.out.split_whitespace().filter(|it| it.contains(char::is_lowercase));
                (words.count() as f64, milliseconds)
            };
            positions.iter().map(run).unzip()
        };
        let ((words, explain_times), (_, hint_times)) = (run_all("explain"), run_all("hint"));
        let is_silent =
            |clues: &&String| cowbell.json(&format!("explain {clues}"))["steps"][0].is_null();
        println!(
            "| {rows} | {} | {} | {} | {} | {:.1} ms | {:.1} ms |",
            positions.len(),
            positions.iter().filter(is_silent).count(),
            percentile(words.clone(), 50),
            percentile(words, 90),
            percentile(explain_times, 95),
            percentile(hint_times, 95),
        );
    }
}

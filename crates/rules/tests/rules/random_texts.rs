//! Random games, written in random layouts and notations with talk between.

use cowbell_rules::{Clue, Feedback, Rules};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::pasted::usual;
use crate::seeded;

/// `#` is the row's number, `G` its guess and `R` its reply.
const LAYOUTS: [&str; 13] = [
    "#\tG\tR",
    "G R",
    "G=R",
    "#. G -> R",
    "Round #: G  R",
    "第#次：G，R",
    "* G (R) hmm",
    "| # | G | R |",
    "G\nR",
    "> G\nScore: R",
    "09:1# Mia: G\n09:1# Tom: R",
    "甲 我猜G\n乙 R",
    "Your guess? G\nG gives R",
];

const TALK: [&str; 12] = [
    "",
    "haha",
    "==========",
    "2026-02-14 18:30",
    "Mia: see you at 7",
    "Tom: that was a hard one",
    "哈哈，好難",
    "乙 等我 10 分鐘",
    "You have 6 tries left.",
    "1260 possibilities remain",
    "Mia: no idea, is this right?",
    "(sticker)",
];

const NOTATIONS: [fn(Feedback) -> String; 10] = [
    |Feedback { a, b }| format!("{a}A{b}B"),
    |Feedback { a, b }| format!("{b}b {a}a"),
    |Feedback { a, b }| format!("{a}B{b}C"),
    |Feedback { a, b }| format!("{a} bulls and {b} cows"),
    |Feedback { a, b }| format!("Cows: {b}, Bulls: {a}"),
    |Feedback { a, b }| format!("{a} black, {b} white"),
    |Feedback { a, b }| format!("+{a} -{b}"),
    |Feedback { a, b }| format!("{a}, {b}"),
    |Feedback { a, b }| format!("{a} well placed, {b} misplaced"),
    |Feedback { a, b }| {
        ["●".repeat(a.into()), "○".repeat(b.into()), "·".repeat((4 - a - b).into())].concat()
    },
];

#[derive(Clone, Debug)]
struct Game {
    clues: Vec<Clue>,
    layout: &'static str,
    notation: usize,
    talk: Vec<&'static str>,
}

fn games() -> impl Strategy<Value = Game> {
    let guesses = prop::collection::btree_set(0..5040_u64, 3..8);
    let talk = prop::collection::vec(select(&TALK[..]), 8);
    (0..5040_u64, guesses, select(&LAYOUTS[..]), 0..NOTATIONS.len(), talk).prop_map(
        |(secret, guesses, layout, notation, talk)| {
            let code = |index| Rules::default().secret_at(index);
            let misses = guesses.into_iter().filter(|&guess| guess != secret);
            let clues = misses.map(|guess| Clue::scored(code(secret), code(guess)));
            Game { clues: clues.collect(), layout, notation, talk }
        },
    )
}

impl Game {
    /// `change` gets each row's index, guess and reply.
    fn text(&self, change: impl Fn(usize, &mut String, &mut String)) -> String {
        let row = |(index, clue): (usize, &Clue)| {
            let mut guess = clue.guess.to_string();
            let mut reply = NOTATIONS[self.notation](clue.reply.feedback().unwrap());
            change(index, &mut guess, &mut reply);
            let row = self.layout.replace("Round", "round").replace('#', &(index + 1).to_string());
            format!("{}\n{}\n", row.replace('G', &guess).replace('R', &reply), self.talk[index])
        };
        self.clues.iter().enumerate().map(row).collect()
    }
}

/// Damage that leaves no other legal row behind, which no reader could tell from the true one.
const DAMAGE: [fn(&mut String, &mut String, &Index); 7] = [
    |guess, _, _| guess.clear(),
    |_, reply, _| reply.clear(),
    |guess, _, at| guess.insert(at.index(5), '7'),
    |guess, _, at| guess.replace_range(at.index(4)..=at.index(4), "x"),
    |guess, _, at| guess.insert(2 + at.index(2), ' '),
    |_, reply, at| spoil_a_count(reply, at, "?"),
    |_, reply, at| spoil_a_count(reply, at, "9"),
];

fn spoil_a_count(reply: &mut String, which: &Index, with: &str) {
    let digits: Vec<usize> = reply.match_indices(char::is_numeric).map(|(at, _)| at).collect();
    if !digits.is_empty() {
        reply.replace_range(*which.get(&digits)..=*which.get(&digits), with);
    }
}

fn read(text: &str) -> Result<Vec<Clue>, String> {
    let read = usual().read(text).map_err(|error| error.to_string())?;
    match (&read.questions[..], &read.set_aside) {
        ([], None) => Ok(read.clues()),
        unclear => Err(format!("{unclear:?}")),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..seeded() })]

    #[test]
    fn a_game_is_read_back(game in games()) {
        let text = game.text(|_, _, _| {});
        prop_assert_eq!(read(&text), Ok(game.clues), "{}", text);
    }

    #[test]
    fn a_damaged_row_gives_an_error_or_the_same_clues(
        game in games(), row: Index, damage in 0..DAMAGE.len(), at: Index,
    ) {
        let text = game.text(|index, guess, reply| {
            if index == row.index(game.clues.len()) {
                DAMAGE[damage](guess, reply, &at);
            }
        });
        let read = read(&text);
        prop_assert!(read.is_err() || read == Ok(game.clues), "{}", text);
    }
}

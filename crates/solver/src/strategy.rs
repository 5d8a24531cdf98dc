//! Strategy trees, and the file that holds one.

use std::io::{self, BufWriter, Write};

use cowbell_rules::{Clue, Guess, Reply, Rules};

/// A guess, and what to play after each reply that can occur but the winning one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub guess: Guess,
    pub next: Vec<(Reply, Tree)>,
}

/// Writes a strategy file, which [`verify`](crate::verify) reads.
pub fn write_strategy(
    rules: &Rules,
    clues: &[Clue],
    tree: &Tree,
    out: impl Write,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write!(out, r#"{{"format":1,"rules":{}"#, serde_json::to_string(rules)?)?;
    if !clues.is_empty() {
        let clues: Vec<String> = clues.iter().map(Clue::to_string).collect();
        write!(out, r#","clues":{}"#, serde_json::to_string(&clues)?)?;
    }
    write!(out, r#","tree":"#)?;
    write_tree(tree, &mut out)?;
    writeln!(out, "}}")?;
    out.flush()
}

/// Guesses and replies are letters and digits, so nothing needs escaping.
fn write_tree(tree: &Tree, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"{{"guess":"{}","next":{{"#, tree.guess)?;
    for (index, (reply, child)) in tree.next.iter().enumerate() {
        write!(out, r#"{}"{reply}":"#, if index == 0 { "" } else { "," })?;
        write_tree(child, out)?;
    }
    write!(out, "}}}}")
}

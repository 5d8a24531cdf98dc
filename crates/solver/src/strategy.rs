//! Writes strategy files.

use std::io::{self, BufWriter, Write};

use cowbell_rules::{Clue, Rules};

use crate::{Goal, Objective, Tree};

/// Writes a strategy as JSON, with the rules, clues and goal that it was made for.
/// [`verify_strategy`](crate::verify_strategy) reads it, and the [crate's example](crate) shows
/// both.
pub fn write_strategy(
    rules: &Rules,
    clues: &[Clue],
    goal: Goal,
    tree: &Tree,
    out: impl Write,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    write!(out, r#"{{"format":1,"rules":{}"#, serde_json::to_string(rules)?)?;
    if !clues.is_empty() {
        let clues: Vec<String> = clues.iter().map(Clue::to_string).collect();
        write!(out, r#","clues":{}"#, serde_json::to_string(&clues)?)?;
    }
    if goal.objective != Objective::default() {
        write!(out, r#","objective":{}"#, serde_json::to_string(&goal.objective)?)?;
    }
    if let Some(cap) = goal.max_guesses {
        write!(out, r#","max_guesses":{cap}"#)?;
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

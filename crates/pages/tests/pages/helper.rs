use std::cmp::Ordering;

use crate::visitor::{Visitor, on_both_hosts};

#[test]
fn the_computer_finds_the_visitors_number() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?mode=crack&game=highlow");
        for _ in 0..7 {
            let Some(guess) = visitor.texts("#asked").pop() else { break };
            visitor.press(match guess.trim().parse::<u32>().unwrap().cmp(&42) {
                Ordering::Greater => "too high",
                Ordering::Less => "too low",
                Ordering::Equal => "correct",
            });
        }
        visitor.see("#secrets", "42");
    });
}

#[test]
fn an_earlier_reply_to_the_computer_can_be_changed_and_the_change_undone() {
    let replies = |visitor: &Visitor| visitor.texts(".reply");
    on_both_hosts(|mut visitor| {
        visitor.open("/crack?add=0123=0A2B%0A5346=1A2B");
        visitor.press("0A2B");
        visitor.press("0A1B");
        assert_eq!(replies(&visitor), ["0A1B", "1A2B"]);
        visitor.press("Undo");
        assert_eq!(replies(&visitor), ["0A2B", "1A2B"]);
    });
}

#[test]
fn the_helper_takes_the_length_from_pasted_rows() {
    on_both_hosts(|mut visitor| {
        visitor.open("/helper?add=147 1B, 189 1A, 964 2B, 523 0A0B, 286 1B");
        visitor.see(".advice", "It must be 679");
    });
}

#[test]
fn the_helper_offers_rules_that_fit_impossible_rows() {
    on_both_hosts(|mut visitor| {
        visitor.open("/helper?add=0123=0A0B%0A4567=0A0B");
        visitor.press("repeats");
        visitor.see(".advice", "16 secrets");
    });
}

use crate::visitor::{TODAY, on_both_hosts};

#[test]
fn a_puzzle_is_under_learn_and_leads_to_others() {
    on_both_hosts(|mut visitor| {
        visitor.open("/");
        for link in ["Learn", "One answer fits all the clues", "Hard", "5 digits"] {
            visitor.follow(link);
        }
        visitor.see("h1", "Hard");
        visitor.press("Yes, give up");
        assert_eq!(visitor.texts("#secrets").concat().split_whitespace().count(), 5);
        visitor.follow("Learn");
        visitor.follow("Daily puzzle");
        assert!(visitor.address.contains(&format!("date={TODAY}")), "{}", visitor.address);
    });
}

#[test]
fn a_puzzle_in_words_explains_a_wrong_answer_in_words() {
    on_both_hosts(|mut visitor| {
        visitor
            .open("/puzzle?length=3&clues=682.1A0B-614.0A1B-206.0A2B-738.0A0B-780.0A1B&words=yes");
        visitor.send("Open", &[("code", "062")]);
        visitor.see("#wrong", "2 digits are right");
        assert!(!visitor.texts("#wrong").concat().contains("1A"));
    });
}

#[test]
fn a_turn_from_a_review_is_followed_by_each_other_position_once() {
    for answer in [None, Some("3547"), Some("2354")] {
        on_both_hosts(|mut visitor| {
            visitor.import("5234", &["0123", "5346", "3547", "2345", "5234"]);
            visitor.follow("Review");
            visitor.see(".takeaway", "One thing to learn");
            visitor.follow("Try this turn again");
            visitor.see(".goal", "guessed 3547");
            if let Some(answer) = answer {
                visitor.guess(answer);
            }
            visitor.follow(if answer.is_some() { "Next position" } else { "Skip" });
            visitor.see(".goal", "guessed 2345");
            visitor.follow("Skip");
            assert_eq!(visitor.texts("#nothing").len(), 1);
        });
    }
}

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

/// Presses a button of the helper, with `text` in its box.
fn press_with(visitor: &mut Visitor, label: &str, text: &str) {
    visitor.send(label, &[("add", text)]);
}

fn rows(visitor: &Visitor) -> String {
    let address = visitor.attribute("#sheet", "data-rows-address");
    let fields = form_urlencoded::parse(address.split_once('?').unwrap().1.as_bytes());
    fields.into_owned().find(|(name, _)| name == "drawn").unwrap().1
}

#[test]
fn advice_follows_once_each_unclear_line_is_settled() {
    let chat = "1357\n4071 1A1B\ntypo: 2A1B\n9825 1B?";
    on_both_hosts(|mut visitor| {
        visitor.open("/helper");
        press_with(&mut visitor, "Add", chat);
        assert_eq!((visitor.texts(".unclear").len(), visitor.texts(".advice").len()), (3, 0));
        press_with(&mut visitor, "9825 0A1B", chat);
        press_with(&mut visitor, "4071 2A1B", chat);
        assert_eq!(rows(&visitor), "4071=2A1B 9825=0A1B");
        let id = visitor.attribute(".unclear", "id").replace("unclear-", "");
        let typed =
            [("unclear", &*id), ("meant_guess", "1357"), ("meant_reply", "1B"), ("add", chat)];
        visitor.send("Update", &typed);
        assert_eq!(rows(&visitor), "1357=0A1B 4071=2A1B 9825=0A1B");
        visitor.see(".advice", "still possible");
    });
}

#[test]
fn the_helper_asks_whose_game_it_is_and_which_length() {
    let chat = "Ann: 731\nBo: 1A\nBo: 548\nAnn: 1B";
    on_both_hosts(|mut visitor| {
        visitor.open("/helper");
        for label in ["Add", "4 different digits", "Bo"] {
            press_with(&mut visitor, label, chat);
        }
        assert_eq!(rows(&visitor), "0548=0A1B");
    });
}

#[test]
fn the_helper_offers_the_range_that_a_chat_names() {
    let chat = "Ann: 終極密碼 1到100\nBo: 11\nAnn: 太大";
    on_both_hosts(|mut visitor| {
        visitor.open("/helper");
        press_with(&mut visitor, "Add", chat);
        press_with(&mut visitor, "1-100", chat);
        visitor.see(".advice", "10 secrets");
    });
}

#[test]
fn the_rows_follow_the_text_in_the_box() {
    on_both_hosts(|mut visitor| {
        visitor.open("/helper");
        for (text, expected) in [
            ("4071 1A1B\n9825 1B", "4071=1A1B 9825=0A1B"),
            ("4017 1A1B\n9825 1B", "4017=1A1B 9825=0A1B"),
            ("oops", "4017=1A1B 9825=0A1B"),
            ("4071 2A1B\n9825 1B", "4071=2A1B 9825=0A1B"),
            ("9825 1B\n4065 4A", "4071=2A1B 9825=0A1B 4065=4A0B"),
            ("no clue here", "4071=2A1B 9825=0A1B 4065=4A0B"),
        ] {
            press_with(&mut visitor, "Add", text);
            assert_eq!(rows(&visitor), expected);
        }
        visitor.see("#trouble", "no line is a clue");
    });
}

#[test]
fn pasted_markup_stays_text() {
    on_both_hosts(|mut visitor| {
        visitor.open("/helper");
        press_with(&mut visitor, "Add", "4071 1A1B\n9825 </textarea><h6>x</h6> 2 right");
        visitor.see(".unclear", "&lt;/textarea&gt;&lt;h6&gt;x");
    });
}

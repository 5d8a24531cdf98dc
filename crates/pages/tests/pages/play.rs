use crate::visitor::on_both_hosts;

#[test]
fn a_range_shrinks_with_each_guess_until_the_tries_run_out() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?mode=evil&game=highlow&range=1-100&tries=２");
        visitor.guess("25");
        visitor.see(".range", "26-100");
        assert!(visitor.body.contains(r#"width="75.00%""#));
        visitor.press("Hint");
        visitor.see(".hint", "from 26 to 100");
        visitor.press("Best guess");
        visitor.see(".hint", "The best guess is 63");
        visitor.guess("63");
        visitor.see("#outcome", "No tries left");
    });
}

#[test]
fn a_duel_against_the_computer_has_equal_turns() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?mode=computer&level=perfect&game=highlow&range=1-1000");
        visitor.hide("987");
        // The visitor moves first, so the computer's winning guess completes a round.
        let mut turns = 0;
        while visitor.texts("#result").is_empty() {
            turns += 1;
            visitor.guess(&turns.to_string());
        }
        assert_eq!(visitor.texts(".reply").len(), 2 * turns);
        visitor.see("#result", "The computer's secret was");
    });
}

#[test]
fn the_button_after_the_daily_says_what_it_starts() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?mode=daily");
        visitor.press("show the secret");
        visitor.see("#again", "Play a classic game");
    });
}

#[test]
fn a_hint_says_why_a_huge_game_has_no_best_guess() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?length=10&repeats=yes");
        visitor.press("Hint");
        visitor.see(".hint", "no best guess to give");
    });
}

#[test]
fn custom_rules_keep_the_name_of_their_game() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?alphabet=1-9&repeats=yes");
        visitor.see("h1", "1A2B");
    });
}

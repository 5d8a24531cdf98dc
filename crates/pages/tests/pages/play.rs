use cowbell_pages::Method;

use crate::visitor::{TODAY, on_both_hosts};

#[test]
fn a_range_shrinks_with_each_guess_until_the_tries_run_out() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?mode=evil&game=highlow&range=1-100&tries=２");
        visitor.guess("25");
        visitor.see("#range", "26-100");
        assert!(visitor.body.contains(r#"width="75.00%""#));
        visitor.press("Hint");
        visitor.see(".hint", "from 26 to 100");
        visitor.press("best guess");
        visitor.see(".best", "63");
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
        visitor.see("#secrets", "The computer's secret");
    });
}

#[test]
fn the_button_after_the_daily_says_what_it_starts() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?mode=daily");
        visitor.press("Yes, give up");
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

#[test]
fn every_way_to_play_is_a_link_from_play() {
    on_both_hosts(|mut visitor| {
        let ways = [
            ("Crack four digits", "1A2B"),
            ("Close in on a number", "Higher/lower"),
            ("Today's secret", "Daily"),
            ("Send a link", "Challenge your friends"),
            ("First to find it", "Duel the computer"),
            ("You hide one", "The computer guesses"),
            ("Mastermind", "Mastermind"),
            ("Baseball", "Baseball"),
            ("Evil host", "Evil host"),
            ("Your own rules", "Your own rules"),
        ];
        for (link, title) in ways {
            visitor.open("/new");
            visitor.follow(link);
            visitor.see("h1", title);
        }
    });
}

#[test]
fn a_game_that_was_left_for_the_other_is_offered_again() {
    on_both_hosts(|mut visitor| {
        visitor.open("/");
        visitor.press("Hint");
        let game = visitor.address.clone();
        visitor.follow("Higher/lower");
        assert!(visitor.texts("#resume").is_empty());
        visitor.follow("1A2B");
        visitor.follow("Go on with your game");
        assert_eq!(visitor.address, game);
    });
}

#[test]
fn a_number_outside_the_open_range_is_asked_about() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?mode=evil&game=highlow&range=1-1000");
        visitor.guess("300");
        let game = visitor.address.clone();
        visitor.send("Guess", &[("code", "100"), ("unsure", "yes")]);
        visitor.see("#refusal", "The reply to 300 had already ruled 100 out");
        visitor.open(&game);
        assert_eq!(visitor.texts(".reply").len(), 1);
    });
}

#[test]
fn the_game_after_a_challenge_has_no_limit() {
    on_both_hosts(|mut visitor| {
        visitor.request("/challenges", Method::Post(b"tries=1&code=5234"));
        visitor.open(&visitor.attribute("#play-too", "href"));
        visitor.guess("0123");
        visitor.follow("Play a classic game");
        assert_eq!(visitor.texts(".status"), [""; 0]);
    });
}

#[test]
fn the_page_of_an_old_daily_plays_todays_but_does_not_give_it_up() {
    on_both_hosts(|mut visitor| {
        for (button, rows) in [("Yes, give up", 0), ("Guess", 1)] {
            visitor.open("/play?mode=daily");
            visitor.send(button, &[("date", "2026-03-12"), ("code", "0123")]);
            visitor.see("h1", &TODAY.to_string());
            assert_eq!((visitor.texts(".newest").len(), visitor.texts("#result").len()), (rows, 0));
        }
    });
}

#[test]
fn mastermind_has_pegs_without_repeats_and_with_letters_for_colours() {
    on_both_hosts(|mut visitor| {
        for rules in ["repeats=no", "alphabet=RGBYOP", "alphabet=A-F", "alphabet=1-8&length=5"] {
            visitor.open(&format!("/play?game=mastermind&{rules}"));
            visitor.see("h1", "Mastermind");
            assert!(visitor.body.contains("data-peg"), "{rules}");
        }
    });
}

#[test]
fn a_shared_result_has_the_directions_and_the_limit() {
    on_both_hosts(|mut visitor| {
        visitor.open("/play?mode=daily&game=highlow&range=1-1000000&tries=2");
        visitor.guess("1");
        visitor.guess("1000000");
        let (text, link) = visitor
            .attribute(".share", "data-share")
            .rsplit_once('\n')
            .map(|(text, link)| (text.to_owned(), link.to_owned()))
            .unwrap();
        assert!(text.ends_with("not found (limit 2)\n⬆️⬇️"), "{text}");
        let mut friend = visitor.stranger();
        friend.open(&link);
        friend.see(".status", "2 tries left");
    });
}

#[test]
fn a_win_shows_the_secret_the_spread_and_a_clean_row() {
    on_both_hosts(|mut visitor| {
        visitor.import("1834", &["0123"]);
        visitor.send("Guess", &[("code", "1834"), ("marks", "8/")]);
        visitor.see("#outcome", "Got it in 2!");
        visitor.see("#secrets", "1 8 3 4");
        visitor.see(".latest", "In 2: 1");
        assert!(!visitor.body.contains("data-symbol"));
    });
}

#[test]
fn a_hint_points_out_a_wrong_note_on_a_place() {
    on_both_hosts(|mut visitor| {
        visitor.import("1234", &["0123"]);
        visitor.send("Hint", &[("marks", "//////3")]);
        visitor.see("#hint", "Look at");
        assert!(!visitor.texts("#hint").concat().contains("wrong"));
        visitor.send("Guess", &[("code", "5678"), ("marks", "///0")]);
        visitor.press("Hint");
        visitor.see("#hint", "Your note on where 0 goes is wrong");
    });
}

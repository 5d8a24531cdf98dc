use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::support::{Cowbell, Ran};

fn play(flags: &str, input: impl AsRef<[u8]>) -> Ran {
    let ran = Cowbell::new().run(&format!("play {flags}"), input);
    assert_eq!(ran.code, 0, "{ran:?}");
    ran
}

#[test]
fn a_pipe_gets_one_line_a_guess() {
    let ran = play("--secret 5234", "5346\n\n５２３４\n");
    assert_eq!(ran.lines(), ["1A2B", "4A0B", "Congratulations, you got it in 2 guesses!"]);
    let ran = play("--game highlow --secret 42 --lang zh-TW", "50\n41\n42");
    assert_eq!(ran.lines(), ["大了", "小了", "對了", "恭喜你，猜對了！一共猜了 3 次。"]);
}

#[test]
fn the_end_of_input_and_q_leave() {
    for input in ["", "q\r\n5234\r\n", "\u{feff}QUIT\n5234\n"] {
        let ran = play("--secret 5234", input);
        assert_eq!((&*ran.out, &*ran.err), ("", ""));
    }
}

#[test]
fn bad_input_gets_its_reason_and_costs_no_turn() {
    let long_line = "5".repeat(3_000_000);
    let cases: [(&[u8], &str); 6] = [
        (b"abc", "\"a\" isn't allowed"),
        (b"52345", "Too long"),
        (b"2255", "2 is repeated"),
        (b"\xff\xfe\x80", "couldn't be read"),
        (b"\x1b[2J", "\"\\u{1b}\""),
        (long_line.as_bytes(), "4096 bytes"),
    ];
    for (line, reason) in cases {
        let ran = play("--secret 5234 --tries 1", [line, b"\n5234\n"].concat());
        assert_eq!(ran.lines(), ["4A0B", "Congratulations, you got it in 1 guess!"]);
        assert!(ran.err.contains(reason) && ran.err.lines().count() == 1, "{}", ran.err);
    }
    assert_eq!(play("--secret 5234 --free-guesses", "2255").lines(), ["1A1B"]);
}

#[test]
fn a_long_line_is_refused_before_it_ends() {
    let cowbell = Cowbell::new();
    let mut bot = cowbell.bot("play");
    bot.expect("start");
    bot.child.stdin.as_mut().unwrap().write_all(&[b'5'; 5000]).unwrap();
    bot.expect("rejected");
}

#[test]
fn giving_up_and_running_out_show_the_whole_secret() {
    for word in ["0", "giveup", "放棄", "放弃"] {
        assert_eq!(play("--secret 941", word).lines(), ["You gave up.", "The secret was 0941."]);
    }
    assert_eq!(
        play("--secret 0941 --tries 1", "5904").lines(),
        ["1A2B", "No tries left.", "The secret was 0941."]
    );
}

#[test]
fn a_bot_gets_events() {
    let input = "abc\n941\n?\nhint\n5234\n";
    let ran = play("--secret 5234 --json", input);
    assert_eq!(ran.events("start")[0]["rules"]["length"], 4);
    assert_eq!(ran.events("rejected").len(), 1);
    assert_eq!(
        ran.events("feedback")[0],
        json!({ "event": "feedback", "guess": "0941", "feedback": "0A1B" })
    );
    assert_eq!(
        ran.events("end"),
        [json!({ "event": "end", "outcome": "won", "secret": "5234", "guesses": 2, "hints": 1 })]
    );
}

#[test]
fn continue_deals_the_seeds_next_secret_and_anything_else_leaves() {
    let ends = play("--seed 42 --json", "0\nc\n0\ncontinue\n0\n1234\n0\n").events("end");
    let secrets: Vec<_> = ends.iter().map(|end| end["secret"].as_str().unwrap()).collect();
    assert_eq!(secrets, ["6198", "9470", "8609"]);
}

#[test]
fn games_without_a_seed_differ() {
    let secret =
        || play("--length 10 --alphabet 0-9A-Z --json", "0").events("end")[0]["secret"].clone();
    assert_ne!(secret(), secret());
}

#[test]
fn friends_swap_seats_and_keep_score() {
    let ran = play("--friend --players Amy,小明", "1123\n5234\n5346\n5234\nc\n0941\n941\n");
    assert!(ran.out.starts_with("1A2B\n4A0B\nAmy got it in 2 guesses!\n"), "{}", ran.out);
    assert!(ran.out.ends_with("Amy: 1 found, 2 guesses\n小明: 1 found, 1 guess\n"), "{}", ran.out);
    assert!(
        play("--friend", "0")
            .out
            .ends_with("Player 1: 0 found, 0 guesses\nPlayer 2: 0 found, 0 guesses\n")
    );
    assert_eq!(ran.err, "The secret must be 4 different digits (0-9).\n");
}

#[test]
fn a_duel_gives_the_second_player_a_last_guess() {
    let ran = Cowbell::new().run("duel --friend --json", "1234\n5678\n5678\n1234\n");
    assert_eq!(ran.events("end")[0]["outcome"], "draw");
    let ran =
        Cowbell::new().run("duel --level perfect --seed 1 --secret 5678 --json", "1234\n5678\n");
    assert_eq!(
        (ran.events("feedback").len(), &ran.events("end")[0]["outcome"]),
        (2, &json!("won"))
    );
}

#[test]
fn the_bomb_asks_again_outside_the_range() {
    let ran = Cowbell::new().run("bomb --players A，B,C --secret 42", "50\n50\n41\n42\n");
    let expected = [
        "A: 50 too high (1-49)",
        "B: 41 too low (42-49)",
        "C: 42 correct",
        "Boom! C hit the bomb and loses.",
    ];
    assert_eq!(ran.lines()[..4], expected);
    assert_eq!(ran.err, "Out of range. Choose from 1 to 49.\n");
}

#[test]
fn the_daily_result_names_the_date_and_spoils_nothing() {
    let end = play("--daily --date 2026-12-25 --json", "hint\n1243\n").events("end").remove(0);
    assert_eq!(end["share"], "cowbell 1A2B 2026-12-25: 1 guess (hints)\n🟢🟢🟢🟢");
    let end =
        play("--date 2026-12-25 --game highlow --json", "10\n99\n0\n").events("end").remove(0);
    assert_eq!(end["share"], "cowbell Higher/lower 2026-12-25: not found\n⬆️⬇️");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let cowbell = Cowbell::new();
    cowbell.run("play", "0\n");
    for arguments in ["play --json", "crack", "hint --all", "completions zsh", "export", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            cowbell.command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{arguments}");
    }
}

#[test]
fn a_replay_is_marked_in_the_result_the_share_text_and_the_history() {
    let cowbell = Cowbell::new();
    assert!(!cowbell.run("play --date 2026-12-25", "0\n").out.contains("replay"));
    let again = cowbell.run("play --date 2026-12-25", "1243\n");
    assert!(again.lines()[2].contains("was a replay"), "{again:?}");
    assert_eq!(again.lines()[3], "cowbell 1A2B 2026-12-25: 1 guess (replay)");
    assert!(cowbell.run("history", "").lines()[0].contains("won (replay)"));
    let games = &cowbell.json("history")["games"];
    assert_eq!((&games[0]["replay"], &games[1]["replay"]), (&json!(true), &json!(false)));
}

#[test]
fn a_duel_without_tries_left_is_called_a_draw() {
    let ran = Cowbell::new().run("duel --friend --tries 1", "1234\n5678\n0123\n0123\n");
    assert_eq!(ran.lines()[2], "A draw: the tries ran out, and nobody found it.");
}

#[test]
fn marks_cost_no_turn_and_stay_with_the_game() {
    let cowbell = Cowbell::new();
    let ran = cowbell.run("play --secret 5234", "out 7 8 9\n確定３\nclear 8\nout x\n0123\n");
    assert_eq!(ran.lines()[2..], ["Marked in: 3. Marked out: 7, 9.", "0A2B"]);
    assert!(ran.err.contains("isn't allowed"));
    let resumed = cowbell.run("play --resume --json", "in 9\nclear\n").events("marks");
    assert_eq!(resumed[0], json!({ "event": "marks", "certain": ["3", "9"], "ruled_out": ["7"] }));
    assert_eq!(resumed[1]["certain"], json!([]));
    assert_eq!(play("--alphabet 0-9A-Z --secret in12", "in12\n").lines()[0], "4A0B");
}

#[test]
fn help_after_a_game_does_not_leave_and_a_hint_says_why_it_has_no_best_guess() {
    assert_eq!(play("--json", "0\n?\nc\n0\n").events("end").len(), 2);
    assert!(play("--length 10 --repeats", "hint\n").out.contains("no best guess to give"));
}

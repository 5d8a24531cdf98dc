//! Saved games that are damaged, read-only, cut off or very long.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Cowbell, histories};

fn with_games(count: usize) -> Cowbell {
    let cowbell = Cowbell::new();
    assert_eq!(cowbell.run("import -", histories::wins(0, count)).code, 0);
    cowbell
}

fn count(json: &Value) -> usize {
    json["games"].as_array().unwrap().len()
}

#[test]
fn one_damaged_row_is_named_and_the_rest_are_given() {
    let cowbell = with_games(500);
    let spoil = "UPDATE games SET saved = substr(saved, 9), mode = '?' WHERE id = '000000000250'";
    cowbell.sql().execute(spoil, []).unwrap();
    for command in ["export", "history --json"] {
        let ran = cowbell.run(command, "");
        ran.assert_fails(1, "000000000250 is damaged");
        assert_eq!(count(&ran.json()), 499);
    }
    assert_eq!(cowbell.json("stats")["played"], 499);
    assert_eq!(cowbell.run("play --secret 5234", "5234\n").err, "");
}

#[test]
fn one_damaged_page_costs_only_its_games() {
    let cowbell = with_games(500);
    let mut bytes = fs::read(cowbell.database()).unwrap();
    let row = bytes.windows(19).position(|text| text == b"\"id\":\"000000000250\"").unwrap();
    bytes[row / 4096 * 4096..][..4096].fill(0xab);
    fs::write(cowbell.database(), bytes).unwrap();
    let ran = cowbell.run("export", "");
    ran.assert_fails(1, "000000000250 is damaged");
    assert!(ran.err.lines().count() < 12 && ran.err.lines().count() + count(&ran.json()) == 500);
}

#[test]
fn a_long_game_is_not_written_whole_at_each_guess_and_survives_a_kill() {
    let cowbell = Cowbell::new();
    let mut bot = cowbell.bot("play --evil --game highlow --range 1-1000000");
    bot.expect("start");
    for guess in 1..=1500 {
        bot.say(guess);
        bot.expect("feedback");
    }
    drop(bot);
    assert_eq!(cowbell.number("SELECT json_array_length(saved, '$.game.moves') FROM games"), 1024);
    assert_eq!(cowbell.json("history")["games"][0]["guesses"], 1500);
    let resumed = cowbell.run("play --resume --json", "0\n");
    assert_eq!(resumed.events("feedback")[1499]["low"], "1501");
    assert_eq!(cowbell.number("SELECT count(*) FROM later_moves"), 0);
}

#[test]
fn par_is_the_reviews_and_is_remembered() {
    let cowbell = Cowbell::new();
    cowbell.run("play --free-guesses --seed 1", "0012\n0\n");
    let par = cowbell.json("stats")["by_rules"][0]["par"].clone();
    assert!(par.is_f64());
    assert_eq!(cowbell.json("review")["par"], par);
    assert_eq!(cowbell.json("review --free-guesses 0123=0A1B")["par"], par);

    for last in 'A'..='F' {
        cowbell.run(&format!("play --length 2 --alphabet 0-{last}"), "0\n");
    }
    let known = || {
        let stats = cowbell.json("stats");
        stats["by_rules"].as_array().unwrap().iter().filter(|it| it["par"].is_f64()).count()
    };
    assert_eq!((0..6).map(|_| known()).max(), Some(7));
    assert_eq!(cowbell.number("SELECT count(*) FROM pars"), 7);
}

#[test]
fn an_earlier_releases_estimate_of_par_is_worked_out_again() {
    let cowbell = Cowbell::new();
    cowbell.run("play --length 5", "0\n");
    let par = || cowbell.json("stats")["by_rules"][0]["par"].clone();
    let fresh = par();
    let outdate = "UPDATE pars SET par = 5.787, rules = (SELECT rules FROM games)";
    assert_eq!(cowbell.sql().execute(outdate, []), Ok(1));
    assert!(fresh.as_f64() < Some(5.676) && par() == fresh);
}

#[test]
fn reading_leaves_a_version_1_file_as_it_is() {
    let cowbell = Cowbell::new();
    fs::create_dir(cowbell.path("data")).unwrap();
    cowbell.sql().execute_batch(include_str!("../formats/database-1.sql")).unwrap();
    cowbell
        .sql()
        .execute(r#"UPDATE games SET rules = '{"length":2}' WHERE mode = 'solo'"#, [])
        .unwrap();
    let before = fs::read(cowbell.database()).unwrap();
    assert_eq!(cowbell.json("stats")["by_rules"][0]["exact"], true);
    assert_eq!(
        (cowbell.run("export", "").code, fs::read(cowbell.database()).unwrap()),
        (0, before)
    );
}

#[test]
fn names_must_be_seen_and_differ_but_stored_ones_open() {
    let cowbell = Cowbell::new();
    for blank in ["\u{3164}", "\u{200b}", "\u{61c}", "\u{2800}\u{fe0f}"] {
        cowbell.run(&format!("bomb --players Amy,{blank}"), "").assert_fails(2, "look blank");
        cowbell.run(&format!("bomb --players Amy,A{blank}my"), "").assert_fails(2, "same name");
    }
    assert_eq!(cowbell.run("bomb --players 👩\u{200d}🚀,❤\u{fe0f}", "").code, 0);
    let mut game = histories::game(1, &[]);
    game["players"] = json!(["\u{3164}\u{61c}"]);
    assert_eq!(cowbell.run("import -", histories::export([game])).code, 0);
}

#[cfg(unix)]
mod as_a_user {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::support::Bot;
    use crate::support::web::Server;

    fn chmod(cowbell: &Cowbell, name: &str, mode: u32) {
        fs::set_permissions(cowbell.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }

    fn files(cowbell: &Cowbell) -> usize {
        fs::read_dir(cowbell.path("data")).unwrap().count()
    }

    #[test]
    fn a_read_only_file_is_warned_of_and_saves_again_once_it_is_writable() {
        let cowbell = Cowbell::unprivileged();
        cowbell.run("play", "0\n");
        chmod(&cowbell, "data/cowbell.db", 0o444);
        assert!(cowbell.run("play", "0\n").err.contains("isn't being saved"));
        assert_eq!(count(&cowbell.json("history")), 1);
        Server::refusal(&cowbell).assert_fails(2, "can't be opened or written");
        assert_eq!(files(&cowbell), 1);
        chmod(&cowbell, "data/cowbell.db", 0o644);
        assert_eq!(cowbell.run("play", "0\n").err, "");
    }

    #[test]
    fn a_server_refuses_a_read_only_folder() {
        let cowbell = Cowbell::unprivileged();
        cowbell.run("play", "0\n");
        chmod(&cowbell, "data", 0o555);
        let refusal = Server::refusal(&cowbell);
        chmod(&cowbell, "data", 0o755);
        refusal.assert_fails(2, "can't be opened or written");
    }

    const FILES: [&str; 3] = ["data/cowbell.db", "data/cowbell.db-wal", "data/cowbell.db-shm"];

    fn modes(cowbell: &Cowbell) -> [u32; 3] {
        FILES.map(|name| fs::metadata(cowbell.path(name)).unwrap().permissions().mode() & 0o777)
    }

    #[test]
    fn new_files_are_private_whatever_the_umask() {
        for umask in ["000", "022", "277"] {
            let cowbell = Cowbell::new();
            fs::create_dir(cowbell.path("data")).unwrap();
            let mut shell = Command::new("sh");
            let script = format!("umask {umask}; exec \"$0\" play --json --secret 5234");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_cowbell")]);
            let mut bot = Bot::start(shell.env("COWBELL_DATA_DIR", cowbell.path("data")));
            bot.say("0123");
            ["start", "feedback"].iter().for_each(|event| _ = bot.expect(event));
            assert_eq!(modes(&cowbell), [0o600; 3], "{umask}");
        }
    }

    #[test]
    fn files_that_everybody_could_read_become_private() {
        for command in ["history", "play"] {
            let cowbell = Cowbell::new();
            // This game stays open, and so keeps the side files there.
            let _playing = in_mid_game(&cowbell);
            FILES.iter().for_each(|name| chmod(&cowbell, name, 0o644));
            assert_eq!(cowbell.run(command, "0\n").code, 0);
            assert_eq!(modes(&cowbell), [0o600; 3], "{command}");
        }
    }

    #[test]
    fn a_game_whose_folder_is_deleted_is_saved_again_by_a_move_or_by_leaving() {
        for (line, guesses) in [("4567", 2), ("quit", 1)] {
            let cowbell = Cowbell::new();
            let mut bot = in_mid_game(&cowbell);
            fs::remove_dir_all(cowbell.path("data")).unwrap();
            bot.say(line);
            assert!(bot.child.wait().unwrap().success());
            assert_eq!(cowbell.json("history")["games"][0]["guesses"], guesses);
        }
    }

    fn in_mid_game(cowbell: &Cowbell) -> Bot {
        let mut bot = cowbell.bot("play --secret 5234");
        bot.say("0123");
        ["start", "feedback"].iter().for_each(|event| _ = bot.expect(event));
        bot
    }

    fn stopped_in_mid_game(signal: Signal) -> Cowbell {
        let cowbell = Cowbell::unprivileged();
        let mut bot = in_mid_game(&cowbell);
        kill_process(Pid::from_child(&bot.child), signal).unwrap();
        // Waiting would close its input first, which ends a game too.
        let _input = bot.child.stdin.take();
        bot.child.wait().unwrap();
        cowbell
    }

    #[test]
    fn a_hang_up_leaves_every_game_in_the_one_file() {
        crate::support::let_children_hang_up();
        for signal in [Signal::HUP, Signal::TERM, Signal::INT] {
            let cowbell = stopped_in_mid_game(signal);
            assert_eq!((files(&cowbell), count(&cowbell.json("history"))), (1, 1));
        }
    }

    #[test]
    fn a_log_is_read_in_a_read_only_folder_and_its_files_are_made_writable_again() {
        let cowbell = stopped_in_mid_game(Signal::KILL);
        for name in FILES {
            chmod(&cowbell, name, 0o444);
        }
        chmod(&cowbell, "data", 0o555);
        let history = cowbell.run("history --json", "");
        chmod(&cowbell, "data", 0o755);
        assert_eq!(count(&history.json()), 1);
        chmod(&cowbell, "data/cowbell.db", 0o644);
        assert_eq!(cowbell.run("play --resume", "5234\n").err, "");
    }
}

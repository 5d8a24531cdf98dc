//! What `solve` and `puzzle` may write over, and what they must leave alone.

use std::fs;

use crate::support::Cowbell;

const WRITERS: [&str; 4] = [
    "solve --game baseball --out",
    "solve --game baseball --sheet",
    "solve --game baseball --checkpoint",
    "puzzle --count 1 --length 3 --sheet",
];

/// A search always ends with a report, so an empty output shows that the refusal came before it.
#[track_caller]
fn assert_refused(cowbell: &Cowbell, command: &str, file: &str, reason: &str) {
    let before = fs::read(cowbell.path(file)).ok();
    let ran = cowbell.run(&format!("{command} {file}"), "");
    ran.assert_fails(2, reason);
    assert_eq!(ran.out, "", "{command} {file}");
    assert!(fs::read(cowbell.path(file)).ok() == before, "{command} changed {file}");
}

#[test]
fn a_file_that_holds_something_else_is_refused() {
    let cowbell = Cowbell::new();
    cowbell.run("play --secret 5234", "5234\n");
    fs::copy(cowbell.database(), cowbell.path("backup")).unwrap();
    fs::write(cowbell.path("export.json"), cowbell.run("export", "").out).unwrap();
    fs::write(cowbell.path("clues.txt"), "0123=1A2B\n").unwrap();
    fs::write(cowbell.path("page.html"), "<!DOCTYPE html><html lang=\"en\"></html>").unwrap();
    for writer in WRITERS {
        for file in ["backup", "export.json", "clues.txt", "page.html"] {
            assert_refused(&cowbell, writer, file, "left as it is");
        }
    }
    assert_refused(&cowbell, "solve --file clues.txt --out", "./clues.txt", "a file of their own");
}

#[test]
fn the_database_and_its_side_files_are_refused_even_before_they_exist() {
    let cowbell = Cowbell::new();
    cowbell.run("play --secret 5234", "5234\n");
    fs::create_dir(cowbell.path("server")).unwrap();
    fs::write(cowbell.path("server/cowbell.db-wal"), "").unwrap();
    for writer in WRITERS {
        for file in ["data/cowbell.db", "data/../data/cowbell.db-shm", "server/cowbell.db-wal"] {
            assert_refused(&cowbell, writer, file, "saved games");
        }
    }
}

#[test]
fn a_strategy_for_another_question_is_refused() {
    let cowbell = Cowbell::new();
    for (flag, file) in [("--out", "tree.json"), ("--sheet", "tree.html")] {
        cowbell.json(&format!("solve 0123=1A2B 4567=0A1B {flag} {file}"));
        for other in [
            "solve 0123=1A2B",
            "solve 0123=1A2B 4567=0A1B 0123=1A2B 1289=0A2B",
            "solve 0123=1A2B 4567=0A1B --free-guesses",
            "solve 0123=1A2B 4567=0A1B --objective worst",
            "solve 0123=1A2B 4567=0A1B --max-guesses 9",
            "solve --game highlow",
        ] {
            assert_refused(&cowbell, &format!("{other} {flag}"), file, "same rules, clues");
        }
        assert_refused(&cowbell, "puzzle --sheet", file, "isn't a sheet of puzzles");

        fs::remove_file(cowbell.path(file)).unwrap();
        for _ in 0..2 {
            cowbell.json(&format!("solve 0123=2A2B --objective worst {flag} {file}"));
        }
        assert_refused(&cowbell, &format!("solve 0123=2A2B {flag}"), file, "same rules, clues");
    }
}

#[test]
fn a_better_strategy_stays_and_a_worse_one_is_replaced() {
    for rules in ["--game mastermind", "--game baseball --lang zh-TW", "0123=1A2B --lang zh-CN"] {
        let cowbell = Cowbell::new();
        let read = || ["best.json", "best.html"].map(|it| fs::read(cowbell.path(it)).unwrap());
        let solve = |flags: &str| {
            let ran =
                cowbell.run(&format!("solve {flags} --out best.json --sheet best.html --json"), "");
            assert_eq!(ran.code, 0, "{ran:?}");
            (ran.json()["total"].to_string(), ran.err)
        };
        let in_english = rules.split(" --lang").next().unwrap();
        solve(&format!("{in_english} --strategy minimax"));
        let worse = read();
        let (least, said) = solve(rules);
        let best = read();
        assert!(said.is_empty() && best[0] != worse[0] && best[1] != worse[1], "{rules}: {said}");

        let (_, said) = solve(&format!("{in_english} --strategy minimax"));
        assert_eq!(
            said.matches(&format!("a better strategy (total {least},")).count(),
            2,
            "{said}"
        );
        assert!(read() == best, "{rules}");
    }
}

#[test]
fn a_search_that_is_cut_short_leaves_the_proven_strategy() {
    let cowbell = Cowbell::new();
    cowbell.json("solve --out best.json");
    assert_eq!(cowbell.json("solve --out best.json --time-limit 0.001")["proven"], false);
    assert_eq!(cowbell.json("verify best.json")["total"], 26274);
}

#[test]
fn an_empty_file_and_the_sheets_of_the_first_release_are_replaced() {
    let cowbell = Cowbell::new();
    let strategy = &include_bytes!("../formats/strategy-sheet-1.html")[..];
    let puzzles = &include_bytes!("../formats/puzzle-sheet-1.html")[..];
    for (command, old) in [
        ("solve --game highlow --range 1-7 --sheet", strategy),
        ("puzzle --count 1 --length 3 --sheet", puzzles),
        ("solve --game baseball --out", b""),
        ("solve --game baseball --checkpoint", b""),
        ("puzzle --count 1 --length 3 --sheet", b""),
    ] {
        fs::write(cowbell.path("file"), old).unwrap();
        cowbell.json(&format!("{command} file"));
        assert!(fs::read(cowbell.path("file")).unwrap() != old, "{command}");
        cowbell.json(&format!("{command} file"));
    }
}

#[cfg(unix)]
#[test]
fn files_are_checked_again_when_they_are_written() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    let cowbell = Cowbell::new();
    let mut command =
        cowbell.command("solve --length 5 --out tree --sheet page --checkpoint proof");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The warning about a large game comes after the first check of the files.
    let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(errors.next().unwrap().unwrap().contains("may not finish"));
    for file in ["tree", "proof"] {
        fs::write(cowbell.path(file), "notes").unwrap();
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stdout).unwrap().contains("Total guesses"));
    let read = |file| fs::read(cowbell.path(file)).unwrap();
    assert!(read("tree") == b"notes" && read("proof") == b"notes");
    assert!(read("page").starts_with(b"<!DOCTYPE html>"));
}

#[cfg(unix)]
#[test]
fn links_are_followed_permissions_are_kept_and_a_pipe_is_written_to() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let cowbell = Cowbell::new();
    cowbell.run("play --secret 5234", "5234\n");
    symlink("data/cowbell.db-wal", cowbell.path("log")).unwrap();
    assert_refused(&cowbell, "solve --game baseball --out", "log", "saved games");

    symlink("tree.json", cowbell.path("link")).unwrap();
    assert_refused(&cowbell, "solve --sheet tree.json --out", "link", "a file of their own");
    let solve = "solve --game highlow --out";
    cowbell.json(&format!("{solve} link"));
    let tree = cowbell.path("tree.json");
    fs::set_permissions(&tree, PermissionsExt::from_mode(0o600)).unwrap();
    cowbell.json(&format!("{solve} link"));
    assert!(cowbell.path("link").is_symlink());
    assert_eq!(fs::metadata(&tree).unwrap().permissions().mode() & 0o777, 0o600);
    fs::set_permissions(&tree, PermissionsExt::from_mode(0o400)).unwrap();
    assert_refused(&cowbell, solve, "link", "ermission");

    let piped = cowbell.run(&format!("{solve} /dev/stdout"), "").out;
    assert!(piped.starts_with(&fs::read_to_string(&tree).unwrap()), "{piped}");
}

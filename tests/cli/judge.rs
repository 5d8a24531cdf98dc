//! Bots are shell scripts here, so that the tests need nothing more.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{Cowbell, Ran, finish};

const SMALL: &str = "--game highlow --range 1-7";
/// Tries the numbers in turn, and exits when it has won.
const COUNTS: &str = "n=1; while echo $n; read reply; [ $reply != correct ]; do n=$((n+1)); done";

fn command(cowbell: &Cowbell, flags: &str, script: &str) -> Command {
    let mut command = cowbell.command(&format!("judge {flags} -- sh -c"));
    command.arg(script).current_dir(cowbell.path(""));
    command
}

fn judge(cowbell: &Cowbell, flags: &str, script: &str) -> Ran {
    finish(command(cowbell, flags, script), b"")
}

fn assert_gone(cowbell: &Cowbell) {
    for pid in fs::read_to_string(cowbell.path("pids")).unwrap().split_whitespace() {
        let is_gone = || {
            std::thread::sleep(std::time::Duration::from_millis(10));
            // Where nothing reaps orphans, a killed one stays listed.
            let is_zombie =
                fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|it| it.contains(") Z"));
            let pid = rustix::process::Pid::from_raw(pid.parse().unwrap()).unwrap();
            is_zombie || rustix::process::test_kill_process(pid).is_err()
        };
        assert!((0..3000).any(|_| is_gone()), "{pid} is left");
    }
}

#[test]
fn a_bot_is_set_beside_the_optimum_whether_or_not_it_exits_after_a_win() {
    let cowbell = Cowbell::new();
    let stays = format!("while true; do {COUNTS}; [ \"$reply\" ] || exit; done 2>/dev/null");
    for script in [COUNTS, &stays] {
        let judged = judge(&cowbell, &format!("{SMALL} --json"), script).json();
        assert_eq!(
            ["secrets", "total", "worst", "optimal"].map(|it| judged[it].as_u64().unwrap()),
            [7, 28, 7, 17]
        );
        let mistakes = judged["mistakes"].as_array().unwrap();
        let opening = json!({ "clues": [], "guess": "1", "games": 7, "better": "4", "saves": 4, "exact": true });
        assert_eq!(mistakes[0], opening);
        assert_eq!(mistakes.iter().map(|it| it["saves"].as_u64().unwrap()).sum::<u64>(), 28 - 17);
    }
    assert!(judge(&cowbell, SMALL, COUNTS).out.contains("11 more than the least total"));
}

#[test]
fn each_fault_is_named_with_the_game_so_far_and_leaves_no_process() {
    let faults = [
        ("echo 5; read reply; wait", "silent", "flush", 1),
        ("echo 5; read reply; echo 'Oops \u{1b}[2J' >&2; exit 3", "died", "  Oops\n", 1),
        ("exit", "died", "no guess yet", 0),
        ("yes ''", "floods", "floods", 0),
        ("yes | tr -d '\\n'", "floods", "floods", 0),
        ("yes 5", "floods", "floods", 0),
        ("while echo 'Shall we?'; do read reply; done", "unreadable", "Shall we?", 0),
        ("echo 5; read reply; echo 8", "illegal", "\"8\"", 1),
        ("while echo 5; do read reply; done", "never_wins", "5=too_high ... 5=too_high", 100),
    ];
    std::thread::scope(|scope| {
        for (script, fault, reason, rows) in faults {
            scope.spawn(move || {
                let (cowbell, timeout) = (Cowbell::new(), if fault == "silent" { 3 } else { 60 });
                let script = format!("sleep 600 & echo $$ $! > pids; {script}");
                let ran = judge(&cowbell, &format!("{SMALL} --json --timeout {timeout}"), &script);
                ran.assert_fails(1, reason);
                let told = ran.json();
                assert!(told["fault"] == fault && told["secret"] == "1", "{told}");
                assert_eq!(told["clues"].as_array().unwrap().len(), rows);
                assert_gone(&cowbell);
            });
        }
    });
    Cowbell::new().run("judge -- ./no-such-bot", "").assert_fails(2, "no-such-bot");
}

#[test]
fn stopping_the_judge_stops_the_bot_and_reports_the_games_so_far() {
    use rustix::process::{Pid, Signal, kill_process};
    let cowbell = Cowbell::new();
    let script = "echo 1; read reply; [ $reply = correct ] && exit
        sleep 600 & echo $$ $! > draft; mv draft pids; wait";
    let mut judge = command(&cowbell, &format!("{SMALL} --json --timeout 600"), script);
    let mut judge = judge.stdin(Stdio::null()).stdout(Stdio::piped()).spawn().unwrap();
    while !cowbell.path("pids").exists() && judge.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    let output = judge.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(report["secrets"] == 1 && report["passed"] == 1 && report["interrupted"] == true);
    assert_gone(&cowbell);
}

#[test]
#[cfg(target_os = "linux")]
fn a_daemon_is_killed_too() {
    let cowbell = Cowbell::new();
    let daemon = "setsid sh -c 'sleep 600 & echo $$ $! >> pids; > $0; wait' up$$ &";
    let script = format!("{daemon} until [ -e up$$ ]; do sleep 0.01; done; {COUNTS}");
    assert_eq!(judge(&cowbell, &format!("{SMALL} --jobs 3"), &script).code, 0);
    assert_gone(&cowbell);
}

#[test]
fn words_after_a_win_and_a_log_are_no_guesses() {
    let logs = COUNTS.replace("echo $n", "echo 'I guess 7' >&2; echo $n");
    let scripts = [
        (format!("{COUNTS}; echo 我猜到了"), 7),
        (format!("{COUNTS}; echo $n"), 7),
        (format!("while [ \"${{reply-go}}\" ]; do {COUNTS}; echo 我猜到了; done"), 1),
        (format!("while [ \"${{reply-go}}\" ]; do {logs}; done"), 1),
    ];
    for (script, copies) in scripts {
        let cowbell = Cowbell::new();
        let script =
            format!("echo >> starts; {}", script.replace("read reply", "read reply || exit"));
        let judged = judge(&cowbell, &format!("{SMALL} --json"), &script);
        assert_eq!(judged.json()["total"], 28, "{script}: {judged:?}");
        assert_eq!(fs::read(cowbell.path("starts")).unwrap().len(), copies, "{script}");
    }
}

#[test]
fn a_bot_sees_the_end_of_its_input() {
    let cowbell = Cowbell::new();
    let script =
        "n=1; while echo $n; read reply; do n=$((n+1)); [ $reply = correct ] && n=1; done; > ended";
    assert_eq!(judge(&cowbell, SMALL, script).code, 0);
    assert!(cowbell.path("ended").exists());
}

#[test]
fn with_keep_going_a_fault_ends_only_its_game() {
    let cowbell = Cowbell::new();
    let script = COUNTS.replace("n=$((n+1))", "n=$((n+1)); [ $n = 6 ] && exit");
    let judged = judge(&cowbell, &format!("{SMALL} --keep-going --jobs 2 --json"), &script);
    let (grade, fault) = (judged.json(), &judged.json()["faults"][0]);
    assert!(
        judged.code == 1 && grade["secrets"] == 7 && grade["passed"] == 5 && grade["total"] == 15
    );
    assert!(fault["fault"] == "died" && fault["games"] == 2, "{fault}");
}

#[test]
fn a_seed_gives_the_same_sample_for_any_number_of_jobs() {
    let total = |flags| {
        let flags = format!("--game highlow --range 1-50 --sample 4 --json {flags}");
        judge(&Cowbell::new(), &flags, COUNTS).json()["total"].as_u64().unwrap()
    };
    assert_eq!(total("--seed 1 --jobs 1"), total("--seed 1 --jobs 3"));
    assert_ne!(total("--seed 1"), total("--seed 2"));
}

#[test]
fn source_code_gets_the_command_that_runs_it() {
    let cowbell = Cowbell::new();
    for (file, advice) in [("./guess.c", "Compile it first"), ("guess.py", "python3 guess.py")] {
        fs::write(cowbell.path(file), "").unwrap();
        cowbell.run(&format!("judge -- {file}"), "").assert_fails(2, advice);
    }
}

#[test]
fn a_strategy_file_is_compared_from_its_clues() {
    let cowbell = Cowbell::new();
    let file = cowbell.path("strategy.json").display().to_string();
    let position = "--game mastermind 1122=1A0B";
    let least = cowbell.json(&format!("solve {position} --out {file}"))["total"].clone();
    let compared = cowbell.json(&format!("verify {file} --compare"));
    assert_eq!([&compared["optimal"], &compared["mistakes"]], [&least, &json!([])]);
    assert!(cowbell.run(&format!("verify {file}"), "").out.contains("not that it is best"));

    fs::remove_file(&file).unwrap();
    cowbell.json(&format!("solve {position} --strategy minimax --out {file}"));
    let compared = cowbell.json(&format!("verify {file} --compare"));
    let mistake = &compared["mistakes"][0];
    assert!(compared["optimal"] == least && mistake["clues"][0] == "1122=1A0B");
    // Each side is solved apart, by the replies to its guess.
    let clues = mistake["clues"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it.as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ");
    let later = |guess: &str| -> u64 {
        let replies = (0..4).flat_map(|a| (0..=4 - a).map(move |b| format!("{a}A{b}B")));
        let solve = |reply| {
            cowbell.run(&format!("solve --json --game mastermind {clues} {guess}={reply}"), "")
        };
        replies
            .map(solve)
            .filter(|ran| ran.code == 0)
            .map(|ran| ran.json()["total"].as_u64().unwrap())
            .sum()
    };
    let [played, better] = ["guess", "better"].map(|it| later(mistake[it].as_str().unwrap()));
    assert_eq!(mistake["saves"], played - better);
}

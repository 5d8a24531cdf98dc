use std::fs;

use serde_json::json;

use crate::support::Cowbell;

#[test]
fn what_solve_writes_passes_verify_with_the_same_total() {
    let cowbell = Cowbell::new();
    for (arguments, total) in [
        ("--game mastermind --threads 1 --memory 4", 5625),
        ("--game mastermind --objective worst", 5626),
        ("--game mastermind --strategy minimax", 5801),
        ("--game highlow", 510),
        ("0123=1A2B", 804),
    ] {
        let solved = cowbell.json(&format!("solve {arguments} --out tree.json"));
        assert_eq!(
            (&solved["total"], &solved["proven"]),
            (&json!(total), &json!(total != 5801)),
            "{arguments}"
        );
        let verified = cowbell.json("verify tree.json");
        fs::remove_file(cowbell.path("tree.json")).unwrap();
        assert!(
            ["secrets", "total", "worst", "histogram"]
                .iter()
                .all(|field| verified[field] == solved[field])
        );
    }
    assert_eq!(fs::read_dir(cowbell.folder.path()).unwrap().count(), 0);
}

#[test]
fn a_sheet_has_every_secret_in_the_words_of_its_game() {
    let cowbell = Cowbell::new();
    for (arguments, words) in [
        ("--game baseball", "<summary>1S2B</summary>"),
        ("--game highlow --lang zh-TW", "<summary>大了</summary>"),
        ("0123=2A2B", "It starts after: 0123 2A2B."),
        ("0123=4A0B --lang zh-CN", "答案一定是 <b>0123</b>"),
    ] {
        let solved = cowbell.json(&format!("solve {arguments} --sheet sheet.html"));
        let page = fs::read_to_string(cowbell.path("sheet.html")).unwrap();
        fs::remove_file(cowbell.path("sheet.html")).unwrap();
        assert!(page.contains(words), "{arguments}");
        let guesses = page.matches("<details>").count() as u64 + 1;
        assert!(guesses >= solved["secrets"].as_u64().unwrap(), "{arguments}");
    }
    let refuse = |arguments, reason| cowbell.run(arguments, "").assert_fails(2, reason);
    refuse("solve --sheet same --out ./same", "a file of their own");
    refuse("solve --sheet missing/sheet.html", "No such file");
    refuse("solve --game highlow --range 1-1000000 --sheet large.html", "300");
    assert_eq!(fs::read_dir(cowbell.folder.path()).unwrap().count(), 0);
}

#[test]
fn a_released_strategy_file_opens_whole() {
    let verified =
        Cowbell::new().run("verify - --json", include_str!("../formats/strategy-1.json"));
    assert_eq!(verified.json()["histogram"], json!([1, 6, 29, 24]));
}

#[test]
fn a_time_limit_still_gives_a_whole_strategy() {
    let cowbell = Cowbell::new();
    let solved = cowbell.json("solve --length 5 --time-limit 0.2 --out tree.json");
    assert_eq!(solved["proven"], false);
    assert!(solved["lower_bound"].as_u64().unwrap() < solved["total"].as_u64().unwrap());
    assert_eq!(cowbell.json("verify tree.json")["total"], solved["total"]);
}

#[cfg(unix)]
#[test]
fn a_large_game_warns_early_and_ctrl_c_gives_the_best_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let cowbell = Cowbell::new();
    let mut child = cowbell
        .command("solve --length 5 --json")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut warning = String::new();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut warning).unwrap();
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::INT,
    )
    .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(warning.contains("may not finish") && output.status.success());
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["proven"],
        false
    );
}

#[test]
fn no_strategy_within_the_cap_exits_1_and_writes_nothing() {
    let cowbell = Cowbell::new();
    cowbell
        .run("solve --game mastermind --max-guesses 4 --out tree.json", "")
        .assert_fails(1, "within 4 guesses");
    assert!(!cowbell.path("tree.json").exists());
    cowbell.run("solve --out missing/tree.json", "").assert_fails(2, "No such file");
}

#[test]
fn verify_tells_a_wrong_strategy_from_a_damaged_file() {
    let verify = |text: &str| Cowbell::new().run("verify -", text);
    let file = |tree: &str| {
        format!(r#"{{"format":1,"rules":{{"game":"highlow","range":"1-3"}},"tree":{tree}}}"#)
    };
    let incomplete = file(r#"{"guess":"2","next":{"too_high":{"guess":"1"}}}"#);
    verify(&incomplete).assert_fails(1, "secret 3");
    verify(&incomplete[..60]).assert_fails(2, "Not a sound strategy file");
    let deep =
        r#"{"guess":"2","next":{"too_low":"#.repeat(5000) + r#"{"guess":"3"}"# + &"}}".repeat(5000);
    verify(&file(&deep)).assert_fails(2, "nested deeper");
}

#[test]
fn the_bound_holds_for_every_strategy_within_the_cap() {
    let cowbell = Cowbell::new();
    let shortest = cowbell.json("solve --game mastermind --objective worst");
    assert_eq!((&shortest["total"], &shortest["lower_bound"]), (&json!(5626), &json!(5625)));
    let capped = "solve --game mastermind --max-guesses 5";
    assert_eq!(cowbell.json(capped)["lower_bound"], 5626);
    let ran = cowbell.run(&format!("{capped} --strategy minimax"), "");
    assert!(ran.out.contains("Within 5 guesses, no total is below"), "{ran:?}");
}

#[test]
fn a_strategy_that_was_finished_in_haste_says_so() {
    let cowbell = Cowbell::new();
    for strategy in ["entropy", "optimal"] {
        let command = format!("solve --length 5 --strategy {strategy} --time-limit 0");
        let solved = cowbell.json(&command);
        assert_eq!((&solved["stopped"], &solved["hasty"]), (&json!(true), &json!(true)));
        assert!(cowbell.run(&command, "").out.contains("random possible secrets"));
    }
    let solved = cowbell.json("solve --strategy entropy --time-limit 600");
    assert_eq!((&solved["stopped"], &solved["hasty"]), (&json!(false), &json!(false)));
}

#[test]
fn openings_are_listed_once_each() {
    let cowbell = Cowbell::new();
    let listed = cowbell.json("solve --game mastermind --openings");
    let guesses = listed["openings"].as_array().unwrap().iter().map(|opening| &opening["guess"]);
    assert!(guesses.eq(&["1111", "1112", "1122", "1123", "1234"]));
    let ran = cowbell.run("solve --openings --length 2 --alphabet 1-4", "");
    assert_eq!(ran.out, "12=0A0B 2\n12=0A1B 4\n12=0A2B 1\n12=1A0B 4\n12=2A0B 1\n");
    cowbell.run("solve --openings --game highlow", "").assert_fails(2, "can't be listed");
}

use std::fs;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Cowbell;

const LONG_PROOF: &str = "solve --game mastermind --alphabet 1-9 --threads 1 --checkpoint proof";

#[test]
fn short_slices_finish_a_proof_and_show_what_is_settled() {
    let cowbell = Cowbell::new();
    let slice =
        || cowbell.json("solve --checkpoint proof --time-limit 0 --threads 1 --out tree.json");
    let mut slices: Vec<Value> = vec![slice()];
    while slices[slices.len() - 1]["stopped"] == true {
        assert!(slices.len() < 1000);
        slices.push(slice());
    }
    let [.., nearly, last] = &slices[..] else { panic!("one slice did it all") };
    assert_eq!((&last["total"], &last["proven"]), (&json!(26274), &json!(true)));
    assert_eq!((&nearly["proven"], &nearly["settled"]["1A2B"]), (&json!(false), &json!(804)));
    assert!(slices.is_sorted_by_key(|slice| slice["lower_bound"].as_u64()));
    assert_eq!(cowbell.json("verify tree.json")["total"], 26274);
    assert_eq!((&slice()["nodes"], &slice()["proven"]), (&json!(0), &json!(true)));
    assert_eq!(fs::read_dir(cowbell.folder.path()).unwrap().count(), 2);
}

/// Starts a proof of 4 of 9 on one thread, and waits until it has saved another checkpoint.
fn start_and_wait_for_a_save(cowbell: &Cowbell) -> Child {
    let read = || fs::read(cowbell.path("proof")).ok();
    let before = read();
    let mut child = cowbell.command(LONG_PROOF).stdout(Stdio::piped()).spawn().unwrap();
    while read() == before && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    child
}

#[test]
fn a_kill_loses_only_the_work_since_the_last_save() {
    let cowbell = Cowbell::new();
    let shortest_slice = format!("{LONG_PROOF} --time-limit 0");
    let from_nothing = Cowbell::new().json(&shortest_slice)["total"].as_u64();
    for _ in 0..4 {
        let mut child = start_and_wait_for_a_save(&cowbell);
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert!(cowbell.json(&shortest_slice)["total"].as_u64() < from_nothing);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_before_the_search_ends() {
    use rustix::process::{Pid, Signal, kill_process};

    for signal in [Signal::INT, Signal::TERM] {
        let cowbell = Cowbell::new();
        let child = start_and_wait_for_a_save(&cowbell);
        // The next periodic save is half a second away, so only the signal brings the file back.
        fs::remove_file(cowbell.path("proof")).unwrap();
        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && text.contains("run the same command again"), "{text}");
        assert!(fs::read(cowbell.path("proof")).unwrap().starts_with(b"cowbell checkpoint"));
    }
}

#[test]
fn a_file_that_does_not_fit_is_refused_and_left_alone() {
    let cowbell = Cowbell::new();
    cowbell.json("solve --game baseball --checkpoint proof");
    let whole = fs::read(cowbell.path("proof")).unwrap();
    for (content, arguments, reason) in [
        (&whole[..], "--game mastermind", "other rules"),
        (&whole[..], "--game highlow", "other rules"),
        (&whole[..], "--game baseball --max-guesses 7", "other rules"),
        (&whole[..], "--game baseball --strategy entropy", "--strategy optimal"),
        (&whole[..], "--game baseball --out ./proof", "a file of their own"),
        (&whole[..whole.len() - 1], "--game baseball", "damaged"),
        (b"\n", "--game baseball --lang zh-TW", "損壞"),
        (b"notes", "--game baseball --lang zh-CN", "损坏"),
    ] {
        fs::write(cowbell.path("proof"), content).unwrap();
        cowbell.run(&format!("solve {arguments} --checkpoint proof"), "").assert_fails(2, reason);
        assert_eq!(fs::read(cowbell.path("proof")).unwrap(), content);
    }
    cowbell.run("solve --checkpoint missing/proof", "").assert_fails(2, "No such file");
}

#[test]
fn a_compacted_checkpoint_goes_on() {
    let cowbell = Cowbell::new();
    fs::write(cowbell.path("proof"), include_bytes!("../formats/checkpoint-1.bin")).unwrap();
    let solve = "solve --game mastermind --threads 1 --checkpoint proof";
    let stopped = cowbell.json(&format!("{solve} --compact --time-limit 0"));
    assert_eq!(
        (&stopped["lower_bound"], &stopped["settled"]["0A2B"]),
        (&json!(4986), &json!(1128))
    );
    assert_eq!(cowbell.json(solve)["total"], 5625);
    cowbell.run("solve --compact", "").assert_fails(2, "--checkpoint");
}

#[test]
fn the_proof_of_super_mastermind_goes_on_from_the_committed_file() {
    let cowbell = Cowbell::new();
    let committed = concat!(env!("CARGO_MANIFEST_DIR"), "/proofs/super-mastermind.bin");
    assert!(fs::copy(committed, cowbell.path("proof")).unwrap() < 1 << 20);
    let rules = "--game mastermind --length 5 --alphabet 1-8";
    let resumed = cowbell.json(&format!("solve {rules} --checkpoint proof --time-limit 0"));
    assert!(
        resumed["total"] == 178_292 && resumed["lower_bound"].as_u64() >= Some(177_858),
        "{resumed}"
    );
    fs::copy(committed.replace(".bin", ".json"), cowbell.path("tree.json")).unwrap();
    assert_eq!(cowbell.json("verify tree.json")["total"], 178_292);
}

/// The sample of another search holds only a first strategy, so it saves no nodes.
#[test]
fn the_released_checkpoints_give_their_trees_and_bounds_and_go_on() {
    let same_search = &include_bytes!("../formats/checkpoint-1.bin")[..];
    let other_search = &include_bytes!("../formats/checkpoint-1-other-search.bin")[..];
    for (sample, game, least) in
        [(same_search, "mastermind", 5625), (other_search, "baseball", 2337)]
    {
        let cowbell = Cowbell::new();
        fs::write(cowbell.path("proof"), sample).unwrap();
        let solve =
            |file| cowbell.json(&format!("solve --game {game} --threads 1 --checkpoint {file}"));
        let resumed = solve("proof");
        assert_eq!((&resumed["total"], &resumed["proven"]), (&json!(least), &json!(true)));
        assert!(game == "baseball" || resumed["nodes"].as_u64() < solve("fresh")["nodes"].as_u64());
    }
}

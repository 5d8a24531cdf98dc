//! `judge` on the programs in `tests/homework`. Each is right as it stands, and one edit gives it a bug.

use std::process::Command;

use encoding_rs::{BIG5, Encoding, GBK, UTF_8};
use serde_json::Value;

use crate::support::{Cowbell, Ran};

const HIGHLOW: &str = "--game highlow --range 1-100";

/// Each start of a program seeds it with the number of starts so far, so that every run is the same.
const C_SEED: &str = r#"({ FILE *f = fopen("starts", "a"); fputc(0, f); fflush(f); ftell(f); })"#;
const PYTHON_SEED: &str =
    "import random; f = open('starts', 'a'); f.write('.'); random.seed(f.tell())";

struct Homework {
    file: &'static str,
    flags: String,
    encoding: &'static Encoding,
}

fn guesser(file: &'static str, flags: &str) -> Homework {
    Homework { file, flags: format!("--sample 4 --keep-going {flags}"), encoding: UTF_8 }
}

fn host(file: &'static str, flags: &str) -> Homework {
    Homework { file, flags: format!("--host --games 6 {flags}"), encoding: UTF_8 }
}

impl Homework {
    fn in_encoding(self, encoding: &'static Encoding) -> Self {
        Self { encoding, ..self }
    }

    fn judge(&self, flags: &str, [old, new]: [&str; 2]) -> Ran {
        let cowbell = Cowbell::new();
        let path = format!("{}/tests/homework/{}", env!("CARGO_MANIFEST_DIR"), self.file);
        let source = std::fs::read_to_string(path).unwrap();
        assert!(source.contains(old), "{old}");
        let source = source
            .replacen(old, new, 1)
            .replace("getpid()", C_SEED)
            .replace("import random", PYTHON_SEED);
        let (name, program) = if self.file.ends_with(".c") {
            ("game.c", "./game")
        } else {
            ("game.py", "python3 game.py")
        };
        std::fs::write(cowbell.path(name), self.encoding.encode(&source).0).unwrap();
        if name == "game.c" {
            let compiled = Command::new("cc")
                .args(["-w", name, "-o", "game"])
                .current_dir(cowbell.path(""))
                .status();
            assert!(compiled.unwrap().success());
        }
        cowbell.run(
            &format!("judge --seed 1 --jobs 1 --timeout 60 {} {flags} -- {program}", self.flags),
            "",
        )
    }

    #[track_caller]
    fn passes(&self) -> Value {
        let ran = self.judge("--json", ["", ""]);
        let grade = ran.json();
        let games = grade.get("games").unwrap_or(&grade["secrets"]);
        assert!(
            ran.code == 0 && grade["passed"] == *games && *games != 0,
            "{}: {ran:?}",
            self.file
        );
        grade
    }

    /// Checks the commonest fault of the edited program, as `fault` or `fault cause`.
    #[track_caller]
    fn fails(&self, edit: [&str; 2], expected: &str) -> Value {
        let ran = self.judge("--json", edit);
        let fault = ran.json()["faults"][0].clone();
        let found = Vec::from_iter(["fault", "cause"].iter().filter_map(|key| fault[key].as_str()));
        assert_eq!((ran.code, &*found.join(" ")), (1, expected), "{}: {ran:?}", self.file);
        fault
    }
}

#[test]
fn a_c_guesser_needs_no_flush_in_any_encoding() {
    let program = guesser("guessers/scanf.c", "");
    let grade = program.passes();
    assert!(grade["sampled"] == true && grade["secrets"] == 4);
    program.fails(["a++; else b++;", "b++; else a++;"], "died");
    program.fails(["&a, &b", "&b, &a"], "died a_and_b_swapped");
    program.fails(
        ["int fits = score(g, g) / 10 == 4 && score(g, g) % 10 == 0", "int fits = 1"],
        "illegal",
    );
    guesser("guessers/scanf.c", "--sample 8")
        .fails(["g = 0", "g = 1000"], "died skips_leading_zero");
    assert_eq!(program.in_encoding(BIG5).passes(), grade);
}

#[test]
fn a_c_guesser_with_a_menu_reads_two_numbers() {
    let program = guesser("guessers/menu.c", "--reply-format {a}\\n{b}");
    program.passes();
    program.fails(
        ["else if (strchr", "; for (int i = 0; i < 4; i++) if (strchr"],
        "gives_up a_counted_as_b",
    );
    guesser("guessers/menu.c", "--sample 2").fails(["", ""], "floods reply_format");
}

#[test]
fn a_c_guesser_of_numbers_is_told_from_its_keys() {
    let program =
        guesser("guessers/keys.c", &format!("{HIGHLOW} --reply-format 1/2/3")).in_encoding(GBK);
    program.passes();
    program.fails(["key == 1", "key == 2"], "illegal high_and_low_swapped");
    let sticks =
        guesser("guessers/keys.c", "--game highlow --range 1-100 --sample 8 --reply-format 1/2/3");
    sticks.fails(["high = guess - 1", "high = guess - 2"], "never_wins search_off_by_one");
}

#[test]
fn each_bug_of_a_c_host_is_named() {
    let program = host("hosts/integer.c", "");
    assert_eq!(program.passes()["remarks"], Value::Array(Vec::new()));
    program.fails(["else b++;", "b++;"], "contradicts a_counted_as_b");
    program.fails(["n, a, b);", "n, b, a);"], "contradicts a_and_b_swapped");
    program.fails(
        ["s[i] = rand() % 10;", "s[i] = i == 3 ? s[0] : rand() % 10; if (i == 3) break;"],
        "contradicts repeated_digit",
    );
    program.fails(["a = b = 0;\n", ""], "contradicts counts_not_reset");
    program.fails(
        ["a = b = 0;\n", "a = b = 0; if (n < 1000) { puts(\"必須是四位數\"); continue; }"],
        "refuses leading_zero_lost",
    );
    program.fails(["while (a != 4)", "while (1)"], "never_ends");
    program.fails(["while (a != 4)", "for (int once = 0; once < 1; once++)"], "ends_early");
    let redrawn =
        program.fails(["a = b = 0;\n", "a = b = 0; draw();"], "contradicts secret_redrawn");
    assert!(redrawn["example"]["clues"].as_array().unwrap().len() <= 2);
}

#[test]
fn a_c_host_may_print_big5_and_read_its_digits_apart() {
    let program = host("hosts/integer.c", "--games 2").in_encoding(BIG5);
    program.passes();
    let apart = r#"n = 0; for (int i = 0, d; i < 4; i++) { scanf("%d", &d); n = n * 10 + d; }"#;
    assert_eq!(program.judge("", [r#"scanf("%d", &n);"#, apart]).code, 0);
}

#[test]
fn a_fixed_secret_gets_a_remark() {
    let program = host("hosts/menu.c", "");
    assert_eq!(program.passes()["remarks"][0]["remark"], "same_secret");
    let edit =
        ["scanf(\"%19s\", guess);", "scanf(\"%d\", &choice); sprintf(guess, \"%d\", choice);"];
    program.fails(edit, "contradicts leading_zero_lost");
}

#[test]
fn each_bug_of_a_c_host_of_numbers_is_named() {
    let program = host("hosts/higher.c", HIGHLOW).in_encoding(GBK);
    program.passes();
    program.fails(
        [
            "guess > secret) printf(\"大了！还剩%d次\\n\", left);\n        else if (guess <",
            "guess < secret) printf(\"大了\\n\");\n        else if (guess >",
        ],
        "contradicts high_and_low_swapped",
    );
    program.fails(["rand() % 100 + 1", "rand() % 100 / 100"], "contradicts range_off_by_one");
    program.fails(["rand() % 100 + 1", "rand() % 100 + 200"], "contradicts other_range");
    program.fails(["guess > secret", "guess >= secret"], "contradicts win_missed");
    program
        .fails(["&guess);", "&guess); secret = rand() % 100 + 1;"], "contradicts secret_redrawn");
}

#[test]
fn a_host_may_reply_with_the_range_that_is_left() {
    let program = host("hosts/bomb.c", HIGHLOW);
    program.passes();
    program.fails(
        ["guess < low || guess > high", "guess <= 1 || guess >= 100"],
        "refuses range_off_by_one",
    );
}

#[test]
fn what_cannot_be_read_is_quoted_and_not_blamed() {
    let program = host("hosts/integer.c", "--games 2");
    let edit = ["結果是%dA%dB", "%d 顆星 %d 朵雲"];
    let fault = program.fails(edit, "unreadable");
    assert!(fault["text"].as_str().unwrap().contains("顆星"));
    assert!(program.judge("--lang zh-TW", edit).out.contains("程式不一定有錯"));
}

#[test]
#[ignore = "needs Python"]
fn python_guessers() {
    let prompts = guesser("guessers/prompts.py", "");
    prompts.passes();
    prompts.fails(["set(guess)) - x", "set(guess))"], "died a_counted_as_b");
    guesser("guessers/lists.py", "").passes();
    let halving = guesser("guessers/halving.py", &format!("{HIGHLOW} --reply-format h/l/c"));
    halving.passes();
    guesser("guessers/halving.py", HIGHLOW).fails(["", ""], "never_wins reply_format");
}

#[test]
#[ignore = "needs Python"]
fn python_hosts() {
    let tries = host("hosts/tries.py", "");
    tries.passes();
    tries.fails(["elif guess[i]", "if guess[i]"], "contradicts a_counted_as_b");
    tries.fails(["if len(guess)", "if len(str(int(guess)))"], "refuses leading_zero_lost");
    host("hosts/board.py", "").passes();
    let advice = host("hosts/advice.py", "--game highlow --range 1-10");
    advice.passes();
    advice.fails(["guess > 10", "guess >= 10"], "refuses range_off_by_one");
}

#[test]
#[ignore = "needs Python"]
fn the_bot_in_the_docs_has_the_total_that_they_give() {
    let cowbell = Cowbell::new();
    std::fs::write(cowbell.path("bot.py"), crate::support::python_in_docs("judge.md")).unwrap();
    assert_eq!(
        cowbell.run("judge --time-limit 0 --json -- python3 bot.py", "").json()["total"],
        28024
    );
}

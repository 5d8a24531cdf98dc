//! Whole runs of the binary, as a user meets them. `cargo bench --bench commands -- WORD` runs
//! the parts whose name has that word.

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::{self, Read, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};

use cowbell_game::{Dice, Game, Mode, Move, Setup};
use cowbell_rules::{Clue, Preset, Rules, Settings};
use serde_json::{Value, json};
use support::{Cowbell, peak_memory, percentiles};

fn main() {
    let wanted =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 10] = [
        ("start", start),
        ("long line", long_line),
        ("long game", long_game),
        ("coach", coach),
        ("explain", explain),
        ("puzzles", puzzles),
        ("five digits", five_digits),
        ("pasting", pasting),
        ("largest", largest),
        ("stats", stats),
    ];
    parts.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, part)| part());
}

fn timed(cowbell: &Cowbell, arguments: &str) -> (Duration, Value) {
    let start = Instant::now();
    let answer = cowbell.json(arguments);
    (start.elapsed(), answer)
}

fn start() {
    let cowbell = Cowbell::new();
    println!(
        "play, start to exit: {}",
        percentiles((0..200).map(|_| timed(&cowbell, "play").0).collect())
    );
}

/// Every position before the win, in seeded games of a player who guesses among the secrets that fit.
fn five_digits() {
    let rules = Settings { length: Some(5), ..Settings::default() }.rules().unwrap();
    let (cowbell, mut dice) = (Cowbell::new(), Dice::from_seed(1));
    let (mut times, mut exact) = (Vec::new(), 0);
    for _ in 0..100 {
        let clues = Vec::from_iter(
            random_game(rules, &mut dice).clues_known_to(0).map(|it| it.to_string()),
        );
        for turn in 0..clues.len() {
            let (time, hint) =
                timed(&cowbell, &format!("hint --length 5 {}", clues[..turn].join(" ")));
            times.push(time);
            exact += usize::from(hint["exact"] == true);
        }
    }
    println!("hint, five digits: {}; {exact} exact", percentiles(times));
}

/// Four times the text should take four times as long, whatever it is made of.
fn pasting() {
    let cowbell = Cowbell::new();
    let long_line = "1 a 2 right, ".repeat(300) + "\n";
    for (name, unit) in [
        (
            "a chat",
            "21:05\t小明\t0123\n21:05\t小華\t0A2B\n21:06\t小明\t這一題好難，讓我再想一想下一步要怎麼猜才好呢\n",
        ),
        ("talk", "Ann: hm\n"),
        (
            "unclear lines",
            "Ann: 0123 and what about all of this talk, which goes on and on?\nBo: well, I would say at least 1A\n",
        ),
        ("long lines", &long_line),
    ] {
        let times = [16, 4, 1].map(|share| {
            let (text, start) = (unit.repeat(1_000_000 / share / unit.len()), Instant::now());
            cowbell.run("hint --file -", format!("4567 1A\n{text}"));
            start.elapsed()
        });
        println!("hint --file, 1/16, 1/4 and 1 MB of {name}: {times:.0?}");
    }
}

fn long_line() {
    let cowbell = Cowbell::new();
    let mut bot = cowbell.bot("play --no-save");
    let mebibyte = vec![b'7'; 1 << 20];
    (0..1024).for_each(|_| bot.child.stdin.as_mut().unwrap().write_all(&mebibyte).unwrap());
    bot.say("\n0123");
    ["start", "rejected", "feedback"].iter().for_each(|event| _ = bot.expect(event));
    println!("play, after a line of 1 GiB: peak {}", peak_memory(bot.child.id()));
}

fn long_game() {
    for guesses in [2500, 5000, 10_000] {
        let (cowbell, start) = (Cowbell::new(), Instant::now());
        cowbell.run("play --secret 5234", "0123\n".repeat(guesses));
        println!("play, saving {guesses} guesses: {:.2?}", start.elapsed());
        assert_eq!(cowbell.json("history")["games"][0]["guesses"], guesses);
    }
}

/// A game by a player who guesses at random among the secrets that still fit.
fn random_game(rules: Rules, dice: &mut Dice) -> Game {
    let mut game = Game::new(Setup::new(rules, Mode::Solo), dice).unwrap();
    while !game.is_over() {
        let clues: Vec<Clue> = game.clues_known_to(0).collect();
        let mut draws = std::iter::repeat_with(|| dice.secret(&rules));
        let fitting = draws.find(|&guess| clues.iter().all(|clue| clue.allows(guess))).unwrap();
        game.play(0, Move::Guess(fitting)).unwrap();
    }
    game
}

fn coach() {
    let (cowbell, mut dice) = (Cowbell::new(), Dice::from_seed(1));
    let (mut hints, mut reviews) = (Vec::new(), Vec::new());
    for _ in 0..200 {
        let clues: Vec<String> = random_game(Rules::default(), &mut dice)
            .clues_known_to(0)
            .map(|it| it.to_string())
            .collect();
        hints.extend(
            (0..clues.len())
                .map(|known| timed(&cowbell, &format!("hint {}", clues[..known].join(" ")))),
        );
        reviews.push(timed(&cowbell, &format!("review {}", clues.join(" "))));
    }
    for (name, runs) in [("hint", hints), ("review", reviews)] {
        let exact = runs.iter().filter(|(_, answer)| answer["exact"] == true).count();
        println!(
            "1A2B {name}: {}; {exact} exact",
            percentiles(runs.into_iter().map(|(time, _)| time).collect())
        );
    }
}

fn explain() {
    let (cowbell, mut dice) = (Cowbell::new(), Dice::from_seed(1));
    for preset in [Preset::OneATwoB, Preset::Mastermind] {
        let (mut runs, game) = (Vec::new(), preset.name());
        for _ in 0..200 {
            let clues: Vec<String> = random_game(preset.rules(), &mut dice)
                .clues_known_to(0)
                .map(|it| it.to_string())
                .collect();
            runs.extend((1..clues.len()).map(|known| {
                timed(&cowbell, &format!("explain --game {game} {}", clues[..known].join(" ")))
            }));
        }
        let complete = runs.iter().filter(|(_, answer)| answer["complete"] == true).count();
        println!(
            "{game} explain: {}; {complete} complete",
            percentiles(runs.into_iter().map(|(time, _)| time).collect())
        );
    }
    let lock = cowbell.json("explain 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B");
    let techniques: Vec<_> = lock["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["technique"].as_str().unwrap())
        .collect();
    println!("the lock: {} steps, {}", techniques.len(), techniques.join(" "));
}

/// The words of a step include those of its cases.
fn words(step: &Value) -> usize {
    let inner = ["because", "cases"].into_iter().filter_map(|key| step[key].as_array()).flatten();
    let own = step["text"].as_str().unwrap_or_default().split_whitespace().count();
    own + inner.map(words).sum::<usize>()
}

fn puzzles() {
    let cowbell = Cowbell::new();
    for level in ["easy", "medium", "hard"] {
        let runs: Vec<_> = (0..100)
            .map(|seed| timed(&cowbell, &format!("puzzle --count 1 --level {level} --seed {seed}")))
            .collect();
        let size = |(_, made): &(Duration, Value)| {
            let clues = made["puzzles"][0]["clues"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it.as_str().unwrap());
            let solution =
                cowbell.json(&format!("explain {}", clues.collect::<Vec<_>>().join(" ")));
            let steps = solution["steps"].as_array().unwrap();
            (steps.len(), steps.iter().map(words).sum::<usize>())
        };
        let (mut steps, mut words): (Vec<_>, Vec<_>) = runs.iter().map(size).unzip();
        steps.sort_unstable();
        words.sort_unstable();
        let times = percentiles(runs.iter().map(|(time, _)| *time).collect());
        println!("{level} puzzle: {times}; median {} steps and {} words", steps[50], words[50]);
    }
}

fn largest() {
    let cowbell = Cowbell::new();
    for arguments in [
        "--length 10",
        "--length 10 0123456789=1A9B",
        "--length 10 0123456789=1A9B 0123456789=2A8B",
        "--length 6 --alphabet 0-9A-E",
        "--length 6 --alphabet 0-9A-E 012345=0A2B",
        "--length 5 --alphabet 0-9A-K --repeats --no-leading-zero",
        "--length 5 --alphabet 0-9A-K --repeats --no-leading-zero 01234=0A1B",
    ] {
        let run = || {
            let start = Instant::now();
            assert!(cowbell.run(&format!("hint {arguments}"), "").code < 2);
            start.elapsed()
        };
        // `crack` asks the coach the same, and stays alive to have its memory read.
        let mut bot = cowbell.bot(&format!("crack {arguments}"));
        bot.expect("start");
        bot.next();
        println!(
            "hint {arguments}: {}; peak {}",
            percentiles((0..5).map(|_| run()).collect()),
            peak_memory(bot.child.id())
        );
    }
}

fn stats() {
    let (cowbell, mut dice) = (Cowbell::new(), Dice::from_seed(1));
    let kinds: Vec<Game> = Preset::ALL
        .repeat(50)
        .into_iter()
        .map(|preset| random_game(preset.rules(), &mut dice))
        .collect();
    let games = kinds.iter().cycle().take(100_000).enumerate().map(|(number, game)| {
        let time = jiff::Timestamp::from_second(1_700_000_000 + 600 * number as i64).unwrap();
        json!({ "id": format!("{number:012}"), "started": time, "updated": time, "seat": 0, "players": [], "counted": true, "game": game })
    });
    let export = json!({ "format": 1, "games": Value::from_iter(games) });
    assert_eq!(cowbell.run("import -", export.to_string()).code, 0);
    assert_eq!(cowbell.json("stats")["played"], 100_000);
    println!(
        "stats on 100,000 games: {}",
        percentiles((0..20).map(|_| timed(&cowbell, "stats").0).collect())
    );
    for command in ["history --json", "export"] {
        let start = Instant::now();
        let mut child = cowbell.command(command).stdout(Stdio::piped()).spawn().unwrap();
        let (mut out, mut peak) = (child.stdout.take().unwrap(), String::new());
        // The peak so far can be read only while the process still has something to write.
        while io::copy(&mut (&mut out).take(1 << 20), &mut io::sink()).unwrap() == 1 << 20 {
            peak = Some(peak_memory(child.id())).filter(|it| it != "unknown").unwrap_or(peak);
        }
        assert!(child.wait().unwrap().success());
        println!("{command} on 100,000 games: {:.2?}; peak {peak}", start.elapsed());
    }

    let cowbell = Cowbell::new();
    for (length, last) in (5..=6).flat_map(|length| ('A'..='O').map(move |last| (length, last))) {
        let first =
            if length == 5 { '4' } else { char::from_digit(last as u32 - 'A' as u32, 36).unwrap() };
        cowbell.run(&format!("play --length {length} --alphabet {first}-{last}"), "giveup\n");
    }
    let views: Vec<Duration> = (0..60).map(|_| timed(&cowbell, "stats").0).collect();
    let (searching, later) = views.split_at(30);
    println!(
        "stats with 30 large sets of rules, the first 30 views: {}",
        percentiles(searching.into())
    );
    println!("the next 30: {}", percentiles(later.into()));
}

use std::{fs, thread};

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::Cowbell;

fn outcomes(cowbell: &Cowbell) -> Vec<Value> {
    cowbell.json("history")["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["outcome"].clone())
        .collect()
}

#[test]
fn a_killed_game_resumes_with_every_move() {
    let cowbell = Cowbell::new();
    let mut bot = cowbell.bot("play --secret 5234 --tries 3");
    bot.say("0123\n5346");
    bot.expect("start");
    let before = [bot.expect("feedback"), bot.expect("feedback")];
    drop(bot);
    let resumed = cowbell.run("play --resume --json", "5243\n");
    assert_eq!(resumed.events("feedback")[..2], before);
    assert_eq!(
        (&resumed.events("end")[0]["guesses"], outcomes(&cowbell)),
        (&json!(3), vec![json!("lost")])
    );
    cowbell.run("play --resume", "").assert_fails(2, "no unfinished game");
}

#[test]
fn two_cowbells_in_one_game_both_keep_their_moves() {
    let cowbell = Cowbell::new();
    cowbell.run("play --secret 5234", "0123\n");
    let mut slower = cowbell.bot("play --resume");
    slower.expect("start");
    cowbell.run("play --resume", "5234\n");
    slower.say("0");
    slower.expect("feedback");
    slower.expect("end");
    assert_eq!(outcomes(&cowbell), ["gave_up", "won"]);
}

#[test]
fn many_cowbells_can_create_the_store_at_once() {
    let cowbell = Cowbell::new();
    thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| assert_eq!(cowbell.run("play --secret 5234", "0123\n5234\n").err, ""));
        }
    });
    assert_eq!(outcomes(&cowbell), ["won"; 12]);
}

#[test]
fn no_save_and_reading_write_nothing() {
    let cowbell = Cowbell::new();
    cowbell.run("play --no-save", "0123\n0\n");
    assert_eq!(cowbell.json("history"), json!({ "games": [] }));
    assert_eq!(cowbell.json("stats")["played"], 0);
    assert!(!cowbell.path("data").exists());
}

#[test]
fn statistics_count_finished_games_without_a_set_secret() {
    let cowbell = Cowbell::new();
    cowbell.run("play --secret 5234", "5234\n");
    cowbell.run("play --seed 42", "6198\nc\nhint\n0123\n9470\nc\n0\nc\n0123\n");
    let stats = cowbell.json("stats");
    assert_eq!((&stats["played"], &stats["won"]), (&json!(3), &json!(2)));
    let own = &stats["by_rules"][0];
    assert_eq!(
        (&own["average"], &own["par"], &own["hinted"]),
        (&json!(1.5), &json!(5.213095), &json!(1))
    );
    assert!(cowbell.run("stats", "").out.contains("Average 1.50. Par 5.21.\n 1  1  █"));
}

#[test]
fn the_streak_counts_each_dates_first_result() {
    let cowbell = Cowbell::new();
    let today = jiff::ZonedDateTime::now().date();
    let yesterday = today.yesterday().unwrap();
    let daily =
        |date, input| cowbell.run(&format!("play --date {date} --game highlow --range 7-7"), input);
    daily(yesterday.yesterday().unwrap(), "0\n");
    for date in [yesterday.yesterday().unwrap(), yesterday, today, today] {
        daily(date, "7\n");
    }
    let stats = cowbell.json("stats");
    assert_eq!((&stats["streak"], &stats["played"]), (&json!(2), &json!(3)));
}

#[test]
fn export_and_import_carry_everything_once() {
    let (home, away) = (Cowbell::new(), Cowbell::new());
    home.run("bomb --players A,小明 --secret 42", "50\n42\n");
    home.run("play --evil", "0123\nhint\n");
    let export = home.run("export", "").out;
    let import = |text: &str| away.run("import - --json", text).json();
    assert_eq!(import(&export), json!({ "added": 2, "updated": 0, "known": 0 }));
    assert_eq!(
        import(&format!("\u{feff}{export}")),
        json!({ "added": 0, "updated": 0, "known": 2 })
    );
    assert_eq!(away.run("export", "").out, export);

    home.run("play --resume", "4567\n");
    assert_eq!(import(&home.run("export", "").out)["updated"], 1);
    home.run("play --resume", "0\n");
    away.run("play --resume", "8901\n");
    let diverged = home.run("export", "").out;
    assert_eq!([import(&diverged)["added"].clone(), import(&diverged)["added"].clone()], [1, 0]);
    assert_eq!(outcomes(&away).len(), 3);
}

#[test]
fn an_export_of_nothing_is_an_error() {
    let cowbell = Cowbell::new();
    let assert_refused = || {
        let ran = cowbell.run("export", "");
        ran.assert_fails(2, "cowbell.db: There are no games to export");
        assert_eq!(ran.out, "");
    };
    assert_refused();
    fs::create_dir(cowbell.path("data")).unwrap();
    assert_refused();
    // In a server's folder, all games are the visitors'.
    fs::write(cowbell.database(), include_bytes!("../formats/database-1-server.db")).unwrap();
    assert_refused();
    cowbell.run("play --secret 5234", "0123\n");
    assert_eq!(cowbell.run("export", "").json()["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_bad_import_adds_nothing() {
    let (home, away) = (Cowbell::new(), Cowbell::new());
    home.run("play --seed 1", "0123\n0\nc\n4567\n0\n");
    let export = home.run("export", "").out;
    away.run("import -", export.replace("guess 4567", "guess 4467")).assert_fails(2, "Game 2");
    away.run("import -", export.replace("\"seat\":0", "\"seat\":9")).assert_fails(2, "Game 1");
    away.run("import -", export.replace("\"format\":1", "\"format\":2")).assert_fails(2, "newer");
    away.run("import -", &export[..export.len() - 5]).assert_fails(2, "Not a whole");
    assert!(outcomes(&away).is_empty());
}

/// Files that a release wrote. They stay as they are, and every later release must open them.
#[test]
fn released_formats_open_whole() {
    let export = include_str!("../formats/export-1.json");
    let games = |text: &str| serde_json::from_str::<Value>(text).unwrap()["games"].clone();
    let (imported, opened) = (Cowbell::new(), Cowbell::new());
    imported.run("import -", export);
    fs::create_dir(opened.path("data")).unwrap();
    Connection::open(opened.database())
        .unwrap()
        .execute_batch(include_str!("../formats/database-1.sql"))
        .unwrap();
    for cowbell in [imported, opened] {
        assert_eq!(games(&cowbell.run("export", "").out), games(export));
        assert_eq!(cowbell.json("stats")["played"], 3);
    }
}

#[test]
fn a_database_of_version_2_opens_whole_with_the_later_moves_of_a_long_game() {
    let cowbell = Cowbell::new();
    fs::create_dir(cowbell.path("data")).unwrap();
    fs::write(cowbell.database(), include_bytes!("../formats/database-2.db")).unwrap();
    let export: Value = serde_json::from_str(&cowbell.run("export", "").out).unwrap();
    let games = export["games"].as_array().unwrap().iter();
    let moves: Vec<_> = games.map(|it| it["game"]["moves"].as_array().unwrap().len()).collect();
    assert_eq!(moves, [3, 2, 1, 4, 2, 2, 3, 260, 2, 18, 1]);
    let sample: Value =
        serde_json::from_str(include_str!("../formats/export-1-puzzles.json")).unwrap();
    assert_eq!(
        [&export["puzzles"], &export["practised"]],
        [&sample["puzzles"], &sample["practised"]]
    );
}

#[test]
fn exports_with_puzzles_and_lessons_open_whole() {
    for sample in [
        include_str!("../formats/export-1-puzzles.json"),
        include_str!("../formats/export-1-lessons.json"),
    ] {
        let cowbell = Cowbell::new();
        assert_eq!(cowbell.run("import -", sample).code, 0);
        assert_eq!(cowbell.run("export", "").out, sample);
    }
}

#[test]
fn a_store_that_cannot_be_used_is_left_alone_and_the_game_goes_on() {
    type Spoil = fn(&Cowbell);
    let spoilers: [(Spoil, &str); 4] = [
        (|it| fs::write(it.database(), "not a database, but somebody's notes").unwrap(), "damaged"),
        (
            |it| {
                Connection::open(it.database())
                    .unwrap()
                    .pragma_update(None, "user_version", 99)
                    .unwrap()
            },
            "newer",
        ),
        (
            |it| {
                Connection::open(it.database())
                    .unwrap()
                    .pragma_update(None, "application_id", 7)
                    .unwrap()
            },
            "damaged",
        ),
        (
            |it| {
                let mut bytes = fs::read(it.database()).unwrap();
                bytes[4096..].fill(0xab);
                fs::write(it.database(), bytes).unwrap();
            },
            "damaged",
        ),
    ];
    for (spoil, reason) in spoilers {
        let cowbell = Cowbell::new();
        cowbell.run("play", "0\n");
        spoil(&cowbell);
        let before = fs::read(cowbell.database()).unwrap();
        let ran = cowbell.run("play --secret 5234", "5346\n5234\n");
        assert_eq!((ran.code, &ran.lines()[..2]), (0, &["1A2B", "4A0B"][..]));
        assert!(ran.err.contains(reason) && ran.err.lines().count() == 1, "{}", ran.err);
        cowbell.run("history", "").assert_fails(2, reason);
        assert_eq!(fs::read(cowbell.database()).unwrap(), before);
    }
}

#[test]
fn a_folder_that_cannot_be_made_does_not_stop_the_game() {
    let cowbell = Cowbell::new();
    fs::write(cowbell.path("data"), "a file").unwrap();
    let ran = cowbell.run("play --secret 5234", "5234\n");
    assert!(ran.out.starts_with("4A0B") && ran.err.contains("isn't being saved"), "{ran:?}");
}

#[test]
fn an_export_with_a_byte_order_mark_is_imported() {
    let home = Cowbell::new();
    home.run("play --secret 5234", "5234\n");
    let marked = format!("\u{feff}{}", home.run("export", "").out);
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    for bytes in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(Cowbell::new().run("import --json -", bytes).json()["added"], 1);
    }
}

use cowbell_game::{Outcome, Setup};
use cowbell_middle::play::moves::Intent;
use cowbell_rules::Settings;

use crate::{
    Device, SECRET, Tab, daily, device, export, games, import, series, stats, type_in, wait,
};

/// The guesses of each game, newest first, and whether it counts.
fn results(device: &Device) -> Vec<(usize, bool)> {
    games(device).iter().map(|game| (game.guesses, game.counted)).collect()
}

#[test]
fn two_tabs_play_one_game() {
    let device = device(0);
    let (mut first, mut second) = (Tab::open(&device, daily()), Tab::open(&device, daily()));
    first.guess("0123 4567 8901");
    let saved = second.guess(SECRET);
    assert_eq!((saved.game.outcome(0), &saved.id), (Some(Outcome::Won), &first.id));
    assert_eq!(results(&device), [(4, true)]);
}

#[test]
fn a_resent_move_joins_the_other_tabs_game_once() {
    let device = device(0);
    let late = Tab::open(&device, daily());
    Tab::open(&device, daily()).guess("0123");
    for mut tab in [late.clone(), late] {
        tab.guess("4567");
    }
    assert_eq!(results(&device), [(2, true)]);
}

#[test]
fn two_terminals_play_one_game_and_a_script_replays() {
    let device = device(0);
    let [mut first, mut second, mut script] = [(); 3].map(|()| series(&device, daily()));
    type_in(&device, &mut first, "0123 4567 8901");
    second.join_begun(&device);
    type_in(&device, &mut second, SECRET);
    type_in(&device, &mut script, SECRET);
    assert_eq!(results(&device), [(1, false), (4, true)]);
}

#[test]
fn free_guesses_replay_the_same_secret() {
    let device = device(0);
    Tab::open(&device, daily()).send(Intent::GiveUp).unwrap();
    let with = |settings: Settings| Setup { rules: settings.rules().unwrap(), ..daily() };
    let free = with(Settings { free_guesses: true, ..Settings::default() });
    let saved = Tab::open(&device, free).guess(SECRET);
    assert!(saved.game.outcome(0) == Some(Outcome::Won) && saved.scene(0).is_replay);
    assert_eq!((stats(&device).won(), stats(&device).streak), (0, 0));

    let other_secrets = with(Settings { no_leading_zero: true, ..Settings::default() });
    assert!(Tab::open(&device, other_secrets).guess("0123").counted);
}

#[test]
fn of_two_browsers_the_one_begun_first_counts_whichever_imports() {
    let (early, late) = (device(1), device(2));
    let mut slow = Tab::open(&early, daily());
    slow.guess("0123");
    wait(&late, 10);
    Tab::open(&late, daily()).guess(SECRET);
    wait(&early, 60);
    slow.guess(SECRET);
    let files = [export(&late), export(&early)];
    for (device, file) in [&early, &late].into_iter().zip(&files) {
        for _ in 0..2 {
            import(device, file);
            assert_eq!(results(device), [(2, true), (1, false)]);
            assert_eq!((stats(device).played(), stats(device).streak), (1, 1));
        }
    }
}

#[test]
fn an_unfinished_try_does_not_cost_an_imported_win() {
    let (early, late) = (device(1), device(2));
    let mut left = Tab::open(&early, daily());
    left.guess("0123");
    wait(&late, 10);
    Tab::open(&late, daily()).guess(SECRET);
    import(&early, &export(&late));
    assert!(left.guess(SECRET).scene(0).is_replay);
    assert_eq!((stats(&early).played(), stats(&early).streak), (1, 1));
}

#[test]
fn a_finished_daily_is_replayed_in_an_old_tab_and_in_the_terminal() {
    let device = device(0);
    let mut old = Tab::open(&device, daily());
    assert!(!Tab::open(&device, daily()).guess(&format!("0123 {SECRET}")).scene(0).is_replay);
    assert!(old.guess(SECRET).scene(0).is_replay);
    let mut terminal = series(&device, daily());
    assert!(terminal.saved.scene(0).is_replay);
    type_in(&device, &mut terminal, SECRET);
    let replays: Vec<bool> = games(&device).iter().map(|game| game.is_replay()).collect();
    assert_eq!(replays, [true, true, false]);
    assert_eq!(Tab::open(&device, daily()).id, games(&device)[2].id);
}

#[test]
fn what_a_replay_tells_spoils_the_unfinished_first_try() {
    for scouting in ["giveup", "4567", "hint"] {
        let device = device(0);
        let mut first = Tab::open(&device, daily());
        first.guess("0123");
        type_in(&device, &mut series(&device, daily()), scouting);
        assert!(first.guess(SECRET).scene(0).is_replay, "{scouting}");
    }
}

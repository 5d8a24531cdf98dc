use cowbell_game::{COMPUTER_SEAT, Ending, Level, Mode, ModeKind, MoveError, Outcome, Setup};
use cowbell_middle::history::stats::pars;
use cowbell_middle::learn::progress::review_and_grade;
use cowbell_middle::learn::review;
use cowbell_middle::play::moves::{Input, Intent, MoveRequest};
use cowbell_middle::play::{Awaited, BoardStyle, FirstGame, Score, Series, own_game};
use cowbell_middle::saved::Marks;
use cowbell_middle::{Device, Error};
use cowbell_rules::{Preset, Rules, Settings};

use crate::{SECRET, TODAY, Tab, daily, device, load, series, stats, type_in};

fn against_computer() -> Setup {
    Setup::new(Rules::default(), Mode::Computer { level: Level::Easy })
}

#[test]
fn each_kind_of_mode_has_one_name() {
    for &kind in ModeKind::ALL {
        let mode = kind.mode(TODAY, Level::Easy);
        assert_eq!((mode.kind(), ModeKind::named(mode.kind().name())), (kind, Some(kind)));
        assert_eq!(serde_json::json!(kind), mode.kind().name());
    }
}

#[test]
fn the_first_move_alternates_on_the_page_as_in_the_terminal() {
    let device = device(0);
    let (mut setup, mut terminal) = (against_computer(), series(&device, against_computer()));
    for first in [0, COMPUTER_SEAT, 0] {
        let mut tab = Tab::open(&device, setup);
        let hidden = tab.send(Intent::Hide("1234".into())).unwrap();
        assert_eq!(hidden.game.guesses_by(COMPUTER_SEAT), usize::from(first == COMPUTER_SEAT));
        assert_eq!((setup.first, terminal.saved.game.setup()), (first, &setup));
        tab.send(Intent::GiveUp).unwrap();
        setup = tab.view().next.unwrap();
        terminal.next_game(&device).unwrap();
    }
}

#[test]
fn an_ordinary_game_follows_the_daily() {
    let device = device(0);
    let mut tab = Tab::open(&device, daily());
    tab.guess(SECRET);
    assert_eq!(tab.view().next, Some(Setup::new(Rules::default(), Mode::Solo)));
}

#[test]
fn a_duel_without_tries_left_is_a_draw() {
    let device = device(0);
    let mut duel =
        series(&device, Setup { tries: Some(1), ..Setup::new(Rules::default(), Mode::Duel) });
    type_in(&device, &mut duel, "1234 5678 0123 0123");
    let scene = duel.saved.scene(0);
    assert_eq!(scene.ending, Some(Ending::NobodyFound));
    assert_eq!((scene.view.own().outcome, scene.shown_secrets().len()), (Some(Outcome::Draw), 2));
}

#[test]
fn a_hider_who_resigns_costs_the_guesser_nothing() {
    let device = device(0);
    for (quitter, guesses) in [(1, 0), (0, 2)] {
        let mut friends = series(&device, Setup::new(Rules::default(), Mode::Friend));
        assert_eq!(friends.awaited(), Some(Awaited::Person { seat: 1, unseen: true }));
        type_in(&device, &mut friends, "1234 0123 4567");
        friends.play(quitter, &MoveRequest::from_line("giveup", Input::Pipe), &device).unwrap();
        assert_eq!(friends.scores, [Score { wins: 0, guesses }, Score::default()]);
    }
}

#[test]
fn a_game_counts_if_it_is_one_persons_and_its_secret_was_drawn() {
    let (device, numbers) = (device(0), Preset::HighLow.rules());
    for mode in [Mode::Solo, Mode::Evil, Mode::Computer { level: Level::Easy }, Mode::Bomb] {
        for secret in [None, Some("42".to_owned())] {
            let opening =
                FirstGame { setup: Setup::new(numbers, mode), players: Vec::new(), secret };
            let mut series = Series::begin(opening, None, &device).unwrap();
            type_in(&device, &mut series, "giveup");
        }
    }
    let stats = stats(&device);
    assert_eq!((stats.played(), stats.by_rules.len(), stats.versus.played), (2, 2, 1));
}

#[test]
fn a_page_has_no_review_before_the_end_and_the_bomb_has_none() {
    let device = device(0);
    let mut tab = Tab::open(&device, daily());
    assert_eq!(review_and_grade(&device, &tab.guess("0123").id, 0), Err(Error::ReviewLater));
    let won = tab.guess(SECRET);
    assert_eq!(review_and_grade(&device, &won.id, 0).unwrap().reasoned.review.turns.len(), 2);
    assert_eq!(review_and_grade(&device, &won.id, 1), Err(Error::NotFound));

    let mut bomb = series(&device, Setup::new(Preset::HighLow.rules(), Mode::Bomb));
    type_in(&device, &mut bomb, "10 giveup");
    assert_eq!(review::of_game(&device, &bomb.saved, 0), Err(Error::NoReview));
    assert!(bomb.saved.scene(0).reviewed_seats().is_empty());
}

#[test]
fn hints_are_for_games_that_nobody_else_guesses_in() {
    let device = device(0);
    let hinted = Tab::open(&device, daily()).guess("提示");
    assert!(
        hinted.scene(0).offers_hints
            && cowbell_middle::play::hints::current(&device, &hinted, 0).unwrap().is_some()
    );
    let mut duel = Tab::open(&device, against_computer());
    assert!(!duel.send(Intent::HideRandom).unwrap().scene(0).offers_hints);
    assert_eq!(duel.send(Intent::Hint).err(), Some(MoveError::NoHints.into()));
}

#[test]
fn a_game_left_while_the_computer_thought_goes_on_in_a_page() {
    let device = device(0);
    let mut terminal = series(&device, against_computer());
    type_in(&device, &mut terminal, "1234");
    assert_eq!(terminal.awaited(), Some(Awaited::Computer));
    let game = own_game::resume(&device, &terminal.saved.id).unwrap();
    assert!(game.scene.view.own().may_guess);
}

#[test]
fn six_or_eight_colours_are_pegs_and_only_three_of_nine_is_baseball() {
    let style = |alphabet: &str, length, repeats| {
        let settings = Settings {
            alphabet: Some(alphabet.into()),
            length: Some(length),
            repeats: Some(repeats),
            ..Settings::default()
        };
        BoardStyle::of(&settings.rules().unwrap())
    };
    assert_eq!(
        [
            style("1-6", 4, false),
            style("1-8", 5, true),
            style("A-F", 4, true),
            style("RGBY", 4, true)
        ],
        [BoardStyle::Pegs; 4]
    );
    assert_eq!(style("1-9", 3, false), BoardStyle::Strikes);
    assert_eq!(
        [
            style("1-9", 4, true),
            style("0-9", 4, true),
            style("A-Z", 4, true),
            style("1-9", 4, false)
        ],
        [BoardStyle::Plain; 4]
    );
}

#[test]
fn marks_are_kept_from_before_the_first_move_and_leave_a_finished_game_alone() {
    let (device, marks) = (device(0), Marks::from("789/1".to_owned()));
    let mut tab = Tab::open(&device, daily());
    let mark = |tab: &Tab, marks| {
        let request = MoveRequest { marks: Some(marks), ..MoveRequest::from_page(0, Intent::Mark) };
        own_game::play(&device, &tab.id, Some(Ok(own_game::Start::Setup(daily()))), &request)
            .unwrap();
    };
    mark(&tab, marks);
    assert_eq!(tab.guess(SECRET).marks, marks);
    type_in(&device, &mut series(&device, daily()), SECRET);
    mark(&tab, Marks::default());
    let saved = load(&device, &tab.id);
    assert_eq!((saved.marks, saved.counted, saved.game.move_count()), (marks, true, 1));
}

#[test]
fn a_phones_view_of_the_statistics_searches_for_four_pars_and_the_next_for_more() {
    let mut phone = device(0);
    phone.device = Device::Slow;
    for last in 3..=8 {
        let settings = Settings {
            length: Some(2),
            alphabet: Some(format!("0-{last}")),
            ..Settings::default()
        };
        type_in(
            &phone,
            &mut series(&phone, Setup::new(settings.rules().unwrap(), Mode::Solo)),
            "giveup",
        );
    }
    let known = || pars(&phone, &stats(&phone).by_rules).into_iter().flatten().count();
    assert_eq!([known(), known()], [4, 6]);
}

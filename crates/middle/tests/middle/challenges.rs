use cowbell_game::{Dice, Mode, MoveError, Outcome, Setup};
use cowbell_middle::challenge::hide;
use cowbell_middle::challenge::table::{Standing, lines};
use cowbell_middle::error::ChallengeError;
use cowbell_middle::play::Series;
use cowbell_middle::play::moves::{Input, MoveRequest};
use cowbell_middle::saved::ChallengeCode;
use cowbell_rules::{Preset, Rules, Settings};

use crate::device;

fn some_rules(dice: &mut Dice) -> Option<Rules> {
    let mut below = |bound: u64| dice.roll() % bound;
    let settings = if below(4) == 0 {
        let high = 10_u64.pow(below(19) as u32);
        Settings {
            game: Preset::HighLow,
            range: Some(format!("{}-{high}", below(high))),
            ..Settings::default()
        }
    } else {
        Settings {
            length: Some(1 + below(10) as usize),
            alphabet: Some(('0'..='9').chain('A'..='Z').filter(|_| below(3) > 0).collect()),
            repeats: Some(below(2) == 0),
            no_leading_zero: below(2) == 0,
            free_guesses: below(2) == 0,
            ..Settings::default()
        }
    };
    settings.rules().ok()
}

#[test]
fn a_code_holds_any_game_and_is_refused_when_cut_or_changed() {
    let (world, mut dice) = (device(1), Dice::from_seed(1));
    let all_rules: Vec<Rules> = (0..200).filter_map(|_| some_rules(&mut dice)).collect();
    assert!(all_rules.len() > 100);
    for (index, rules) in all_rules.into_iter().enumerate() {
        let setup = Setup {
            tries: [None, Some(1), Some(10_000)][index % 3],
            ..Setup::new(rules, Mode::Solo)
        };
        let code = hide(setup, None, &world).unwrap();
        let text = code.to_string();
        assert_eq!((ChallengeCode::find(&text), code.setup()), (Ok(code), setup));
        for at in 0..text.len() {
            let other = if &text[at..=at] == "z" { "y" } else { "z" };
            for spoilt in
                [text[..at].to_owned(), format!("{}{other}{}", &text[..at], &text[at + 1..])]
            {
                assert_eq!(ChallengeCode::find(&spoilt), Err(ChallengeError::Garbled), "{spoilt}");
            }
        }
    }
}

#[test]
fn a_code_is_found_in_what_people_paste() {
    let code = hide(Setup::new(Rules::default(), Mode::Solo), Some("5234"), &device(0)).unwrap();
    let wide: String =
        code.to_string().chars().filter_map(|it| char::from_u32(u32::from(it) + 0xfee0)).collect();
    let texts = [
        format!("猜猜看！https://a.example/x/#/challenge?code={code}。快來"),
        format!("http://a.example/challenge?lang=en&code={code}&made=random"),
        format!("cowbell play --challenge {code}\n"),
        code.to_string().to_uppercase().replace('1', "l"),
        format!("see {code}."),
        format!("https://chat.example/?barcode=1&to=challenge%3Fcode%3D{code}"),
        wide,
    ];
    for text in texts {
        assert_eq!(ChallengeCode::find(&text).as_ref(), Ok(&code), "{text}");
    }
    assert_eq!(
        ChallengeCode::find("http://a.example/challenges/abc"),
        Err(ChallengeError::OnAServer)
    );
    assert_eq!(
        ChallengeCode::find(&code.to_string().replacen('1', "2", 1)),
        Err(ChallengeError::Newer)
    );
}

#[test]
fn a_challenge_has_no_hints_and_a_second_game_is_a_replay() {
    let device = device(0);
    let code = hide(Setup::new(Rules::default(), Mode::Solo), None, &device).unwrap();
    for is_replay in [false, true] {
        let mut series = Series::of_challenge(&code, None, &device).unwrap();
        let mut type_in =
            |line| series.play(0, &MoveRequest::from_line(line, Input::Pipe), &device);
        assert_eq!(type_in("hint"), Err(MoveError::NoHints.into()));
        type_in("giveup").unwrap();
        series.saved.save(&device).unwrap();
        assert_eq!((series.saved.is_replay(), series.saved.counted), (is_replay, false));
    }
}

#[test]
fn the_table_ranks_by_guesses_and_then_by_loss() {
    let won = Some(Outcome::Won);
    let results = [
        (1, Some(Outcome::GaveUp), 0),
        (1, None, 0),
        (5, won, 40),
        (5, won, 10),
        (4, won, 90),
        (5, won, 10),
    ];
    let standings =
        (1..).zip(results).map(|(number, (guesses, outcome, loss)): (usize, _)| Standing {
            number,
            name: number.to_string().try_into().ok(),
            guesses,
            outcome,
            removed: Vec::new(),
            loss: Some(loss),
            lesson: None,
            updated: Default::default(),
        });
    let ranked: Vec<_> =
        lines(standings.collect(), true).iter().map(|it| (it.number, it.rank)).collect();
    assert_eq!(
        ranked,
        [(5, Some(1)), (4, Some(2)), (6, Some(2)), (3, Some(4)), (2, None), (1, None)]
    );
}

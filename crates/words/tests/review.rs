use cowbell_game::{Cancel, Coach, Dice, Grade};
use cowbell_middle::learn::review::Reasoned;
use cowbell_middle::play::BoardStyle;
use cowbell_rules::{Clue, Preset, Rules};
use cowbell_words::{Lang, Telling};

fn review(clues: &str) -> Reasoned {
    let rules = Rules::default();
    let clues: Vec<Clue> = clues.split(' ').map(|clue| rules.read_clue(clue).unwrap()).collect();
    Reasoned::new(rules, Coach::new(rules).unwrap().review(&clues).unwrap(), &Cancel::default())
}

fn tell(review: &Reasoned, is_against_evil: bool) -> Telling<'_> {
    Telling::new(review, BoardStyle::Plain, is_against_evil, Lang::English)
}

#[test]
fn the_figures_add_up_as_they_are_shown_and_stay_near_the_truth() {
    let (rules, mut dice) = (Preset::Baseball.rules(), Dice::from_seed(1));
    let mut coach = Coach::new(rules).unwrap();
    for game in 0..200 {
        let secret = dice.secret(&rules);
        let misses = (0..game % 7).map(|_| dice.secret(&rules)).filter(|&guess| guess != secret);
        let guesses = misses.chain((game % 3 > 0).then_some(secret));
        let review =
            coach.review(&guesses.map(|it| Clue::scored(secret, it)).collect::<Vec<_>>()).unwrap();
        let reasoned = Reasoned::new(rules, review.clone(), &Cancel::default());
        let telling = tell(&reasoned, false);
        let sum = telling.sum().remove(1);
        let words: Vec<&str> = sum.split([' ', ',']).collect();
        let numbers: Vec<f64> = words.iter().filter_map(|word| word.parse().ok()).collect();
        let luck = if words.contains(&"-") { numbers[2] } else { -numbers[2] };
        assert!(
            (numbers[0] + numbers[1] - luck - numbers[3..].iter().sum::<f64>()).abs() < 1e-9,
            "{sum}"
        );
        for (shown, total) in [&telling.losses, &telling.lucks] {
            assert_eq!(shown.iter().map(|part| part.0).sum::<i64>(), total.0);
        }
        for (index, turn) in review.turns.iter().enumerate() {
            let (loss, luck) = (telling.losses.0[index].0, telling.lucks.0[index].0);
            assert!(loss >= 0 && (loss as f64 - 100.0 * turn.loss).abs() < 1.0);
            assert!((luck as f64 - 100.0 * turn.luck).abs() < 2.0);
            assert!(turn.grade.is_good() || telling.note(index).is_some());
            assert!(
                turn.grade != Grade::Best
                    || telling.note(index).is_none_or(|it| !it.contains("better"))
            );
        }
    }
}

#[test]
fn the_hints_own_probe_is_no_mistake() {
    let rules = Rules::default();
    let first = rules.read_clue("0123=3A0B").unwrap();
    let probe = Coach::new(rules).unwrap().hint(&[first], 0).unwrap().guess;
    let second = Clue::scored(rules.read_secret("0129").unwrap(), probe);
    let note = tell(&review(&format!("{first} {second}")), false).note(1).unwrap();
    assert_eq!(
        note,
        format!("{probe} couldn't be the secret, but it was a best way to narrow things down.")
    );
}

#[test]
fn the_evil_host_is_not_luck() {
    let review = review("0123=0A1B 1456=0A1B");
    let said = |telling: Telling| {
        let lines = [telling.sum().concat(), telling.luck_heading(), telling.legend()];
        lines.concat().to_lowercase().contains("luck")
    };
    assert_eq!([false, true].map(|is_evil| said(tell(&review, is_evil))), [true, false]);
    assert!(tell(&review, true).opening().unwrap()[1].ends_with("leaves nothing to luck."));
}

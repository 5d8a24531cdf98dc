use std::collections::BTreeSet;

use cowbell_game::Dice;
use cowbell_reason::{Deduction, Difficulty, Explanation, Fact, Makeup, Technique, explain};
use cowbell_rules::{Clue, Preset, Rules, Secret, Symbol};

use crate::{cancelled, clues, codes, fitting, is_true, many_rules, meets, never, random_game};

/// The secrets that the `rows` and the `given` facts allow.
fn allowed(rules: &Rules, clues: &[Clue], rows: &[usize], given: &[Fact]) -> Vec<Secret> {
    let fits = |secret| rows.iter().all(|&row| clues[row].allows(secret));
    rules.secrets().filter(|&secret| meets(secret, given) && fits(secret)).collect()
}

/// Whether the secret is the found symbols, and then each group's count of its symbols.
fn is_made_of(secret: Secret, makeup: &Makeup) -> bool {
    let code = secret.code().unwrap();
    let mut left = code.symbols().to_vec();
    let mut take =
        |symbol: &Symbol| left.iter().position(|it| it == symbol).map(|at| left.remove(at));
    let has_found = makeup.found.iter().all(|symbol| take(symbol).is_some());
    let mut listed = makeup.groups.iter().filter(|group| !group.takes_repeats);
    let has_groups = listed.all(|it| it.symbols.iter().filter_map(&mut take).count() == it.count);
    let repeats: usize =
        makeup.groups.iter().filter(|it| it.takes_repeats).map(|it| it.count).sum();
    has_found && has_groups && left.len() == repeats && meets(secret, &makeup.facts())
}

/// Also checks each case, whose deductions may use only what stands before them.
fn check_deduction(rules: &Rules, clues: &[Clue], deduction: &Deduction) {
    let secrets = allowed(rules, clues, &deduction.rows, &deduction.given);
    let context = || format!("{rules:?} {clues:?} {deduction:#?}");
    assert!(!deduction.is_conflict || secrets.is_empty(), "{}", context());
    for &secret in &secrets {
        assert!(meets(secret, &deduction.facts), "{}", context());
        assert!(deduction.makeup.iter().all(|it| is_made_of(secret, it)), "{secret} {}", context());
        let own: Vec<_> = deduction.cases.iter().filter(|it| meets(secret, &it.assumed)).collect();
        assert_eq!(
            own.len(),
            usize::from(matches!(deduction.technique, Technique::Cases(_))),
            "{}",
            context()
        );
        for case in own {
            assert!(!case.fails && meets(secret, &case.facts()), "{}", context());
            assert!(case.makeup.iter().all(|it| is_made_of(secret, it)), "{secret} {}", context());
        }
    }
    for case in &deduction.cases {
        let mut known = [&deduction.given[..], &case.assumed].concat();
        for link in &case.because {
            assert!(link.given.iter().all(|fact| known.contains(fact)), "{}", context());
            assert!(link.rows.iter().all(|row| deduction.rows.contains(row)), "{}", context());
            check_deduction(rules, clues, link);
            known.extend(&link.facts);
        }
        assert_eq!(
            case.fails,
            case.because.last().is_some_and(|it| it.is_conflict),
            "{}",
            context()
        );
    }
}

fn check(rules: &Rules, clues: &[Clue]) -> Explanation {
    let (explanation, secrets) = (explain(rules, clues, &never()).unwrap(), fitting(rules, clues));
    let steps = &explanation.steps;
    assert!(explanation.is_complete, "{rules:?} {clues:?}");
    assert_eq!(explanation.remaining, secrets.len() as u64);
    assert_eq!(explanation.answer, secrets.first().copied().filter(|_| secrets.len() == 1));
    assert!(explanation.examples.iter().all(|it| secrets.contains(it)));
    for (index, step) in steps.iter().enumerate() {
        assert!(step.uses.iter().all(|&used| used < index));
        let given: Vec<Fact> = step.uses.iter().flat_map(|&used| steps[used].facts()).collect();
        let (cited, facts) = (allowed(rules, clues, step.rows(), &given), step.facts());
        assert!(cited.iter().all(|&secret| meets(secret, &facts)), "{clues:?} {step:?}");
        step.parts.iter().for_each(|part| check_deduction(rules, clues, part));
        // A table shows no case as open that holds no secret.
        for case in step.main().cases.iter().filter(|case| !case.fails) {
            assert!(secrets.iter().any(|&it| meets(it, &case.facts())), "{clues:?} {case:?}");
        }
    }
    let found: Vec<Fact> = steps.iter().flat_map(|step| step.facts()).collect();
    match rules {
        _ if secrets.is_empty() => assert!(steps.last().unwrap().main().is_conflict),
        Rules::Numbers(_) => assert_eq!(allowed(rules, clues, &[], &found), secrets),
        Rules::Codes(codes) => {
            for symbol in codes.alphabet().symbols() {
                let places = (0..codes.length()).map(|place| Fact::At(symbol, place));
                for fact in places.chain([Fact::In(symbol), Fact::Out(symbol)]) {
                    let is_certain = secrets.iter().all(|&secret| is_true(fact, secret));
                    assert_eq!(found.contains(&fact), is_certain, "{clues:?} {fact:?}");
                }
            }
        }
    }
    explanation
}

fn techniques(explanation: &Explanation) -> Vec<&'static str> {
    explanation.steps.iter().map(|step| step.main().technique.name()).collect()
}

#[test]
fn each_step_and_case_follows_from_what_it_cites_and_nothing_certain_is_missed() {
    let (mut dice, mut used) = (Dice::from_seed(1), BTreeSet::new());
    for rules in many_rules(15, &mut dice).into_iter().chain([Preset::HighLow.rules(); 15]) {
        let game = random_game(&rules, &mut dice);
        for rows in 0..=game.len() {
            used.extend(techniques(&check(&rules, &game[..rows])));
        }
    }
    for technique in ["cases", "suppose", "sum", "remainder", "difference", "groups", "count"] {
        assert!(used.contains(technique), "{used:?}");
    }
}

#[test]
fn a_contradiction_is_shown() {
    let (mut dice, mut contradictions) = (Dice::from_seed(2), 0);
    for rules in many_rules(12, &mut dice).into_iter().chain([Preset::HighLow.rules(); 15]) {
        let (mut game, replies) = (random_game(&rules, &mut dice), rules.replies());
        game.pop();
        if let Some(row) = (dice.roll() as usize).checked_rem(game.len()) {
            game[row].reply = replies[dice.roll() as usize % replies.len()];
            contradictions += usize::from(check(&rules, &game).remaining == 0);
        }
    }
    assert!(contradictions > 50, "{contradictions}");
}

#[test]
fn it_is_never_silent() {
    let mut dice = Dice::from_seed(4);
    for rules in [Rules::default(), Preset::Mastermind.rules(), Preset::Baseball.rules()].repeat(40)
    {
        let game = random_game(&rules, &mut dice);
        for rows in 1..=game.len() {
            let steps = explain(&rules, &game[..rows], &never()).unwrap().steps;
            assert!(!steps.is_empty(), "{:?}", &game[..rows]);
        }
    }
}

#[test]
fn three_rows_that_settle_no_digit_give_a_table_of_two_cases() {
    let rules = Rules::default();
    let steps = check(&rules, &clues(&rules, "0123=0A2B 4567=0A1B 1589=1A1B")).steps;
    let line = |makeup: &Makeup| {
        let text = |symbols: &[Symbol]| symbols.iter().map(|it| it.to_char()).collect::<String>();
        let groups = makeup.groups.iter().map(|it| format!(" {}/{}", it.count, text(&it.symbols)));
        text(&makeup.found) + &groups.collect::<String>()
    };
    let cases = &steps.last().unwrap().main().cases;
    let table: Vec<String> = cases.iter().map(|it| line(it.makeup.as_ref().unwrap())).collect();
    assert_eq!(table, ["1 1/023 1/467 1/89", "5 2/023 1/89"]);
}

#[test]
fn the_lock_opens_in_seven_plain_steps() {
    let rules = codes(3, "0-9", |_| {});
    let explanation = check(&rules, &clues(&rules, "682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B"));
    assert!(explanation.steps.len() <= 7, "{:?}", techniques(&explanation));
    assert_eq!(explanation.hardest(), Difficulty::OneRow);
    assert_eq!(explanation.steps[0].main().technique, Technique::Nothing);
}

#[test]
fn rows_are_counted_and_compared_before_any_case_is_opened() {
    let rules = Rules::default();
    for (text, expected) in [
        ("0123=1A1B", &["groups"][..]),
        ("0123=1A1B 4567=0A2B", &["sum", "groups"]),
        ("1234=0A1B 1235=0A2B", &["difference", "groups"]),
    ] {
        assert_eq!(techniques(&check(&rules, &clues(&rules, text))), expected);
    }
}

#[test]
fn a_long_list_of_clues_is_still_explained() {
    let (rules, mut dice) = (Rules::default(), Dice::from_seed(3));
    let secret = dice.secret(&rules);
    let clues: Vec<Clue> = (0..3000).map(|_| Clue::scored(secret, dice.secret(&rules))).collect();
    assert_eq!(check(&rules, &clues).answer, Some(secret));
}

#[test]
fn past_its_budget_it_stops_and_says_so() {
    let (rules, mut dice) = (codes(9, "0-8", |_| {}), Dice::from_seed(1));
    let secret = dice.secret(&rules);
    let clues = std::iter::repeat_with(|| Clue::scored(secret, dice.secret(&rules)));
    let clues: Vec<Clue> =
        clues.filter(|it| it.reply.feedback().unwrap().a == 2).take(12).collect();
    let explanation = explain(&rules, &clues, &never()).unwrap();
    assert!(!explanation.is_complete);
    assert!(explanation.steps.iter().all(|step| meets(secret, &step.facts())));
}

#[test]
fn once_cancelled_it_stops_and_says_so() {
    let rules = Rules::default();
    let clues = clues(&rules, "0123=0A2B 4567=0A1B 1589=1A1B 1078=1A0B 1296=1A1B");
    let explanation = explain(&rules, &clues, &cancelled()).unwrap();
    assert!(!explanation.is_complete && check(&rules, &clues).is_complete);
}

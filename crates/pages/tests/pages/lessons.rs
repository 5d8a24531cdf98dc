//! The path of lessons, and what leads to it and from it.

use cowbell_game::Dice;
use cowbell_pages::Method;
use cowbell_reason::Fact;
use cowbell_reason::exercise::{Exercise, Task, Topic};
use cowbell_rules::Rules;

use crate::visitor::{Visitor, on_both_hosts};

/// All that a screen of a lesson says, apart from its title and its buttons.
const MOST_WORDS: usize = 40;

/// The exercise that the visitor's address names.
fn exercise(visitor: &Visitor, topic: Topic) -> Exercise {
    let query = visitor.address.split_once('?').unwrap().1;
    let field = |name| {
        let mut fields = form_urlencoded::parse(query.as_bytes());
        fields.find(|(it, _)| it == name).unwrap().1.parse::<u64>().unwrap()
    };
    Exercise::draw(topic, field("exercise") as usize - 1, &mut Dice::from_seed(field("seed")))
        .unwrap()
}

/// The fields of a right answer, and of wrong ones.
fn answers(exercise: &Exercise) -> (String, Vec<String>) {
    let picks = |digits: String| digits.chars().map(|it| format!("&pick-{it}={it}")).collect();
    let clue = exercise.clues[0];
    match (exercise.task, exercise.topic.rules(), &exercise.goals[..]) {
        (Task::Score, ..) => {
            let reply = clue.reply.feedback().unwrap();
            (format!("&pick-a={}&pick-b={}", reply.a, reply.b), vec!["&pick-a=4&pick-b=4".into()])
        }
        (_, _, [Fact::Count(_, count)]) => {
            (format!("&pick-count={count}"), vec!["&pick-count=0".into()])
        }
        (Task::CrossOut | Task::Ring, _, goals) => {
            let right = goals.iter().map(|fact| fact.symbols().to_string()).collect();
            (picks(right), vec![String::new(), picks("0123456789".into())])
        }
        (_, Rules::Numbers(whole), _) => {
            let open = whole.after(&exercise.clues).unwrap();
            let wrong = [open.low().to_string(), clue.guess.to_string()];
            (format!("&code={}", open.middle()), wrong.map(|it| format!("&code={it}")).into())
        }
        _ => (format!("&code={}", exercise.secret), vec![format!("&code={}", clue.guess)]),
    }
}

fn send(visitor: &mut Visitor, answer: &str) {
    let address = visitor.address.clone();
    let (path, query) = address.split_once('?').unwrap();
    visitor.request(path, Method::Post(format!("{query}{answer}").as_bytes()));
}

#[track_caller]
fn assert_short(visitor: &Visitor) {
    let said = ["#question", "#said"].map(|part| visitor.texts(part).concat()).join(" ");
    let words = said.split_whitespace().filter(|it| it.contains(char::is_lowercase)).count();
    assert!((1..=MOST_WORDS).contains(&words), "{words} words at {}: {said}", visitor.address);
}

/// Presses the main button until the slides give way to an exercise.
fn read_slides(visitor: &mut Visitor) {
    while let Some(label) = visitor.texts("#next").pop() {
        assert_short(visitor);
        visitor.press(&label);
    }
}

#[test]
fn a_newcomer_is_led_through_short_screens_to_a_game_with_guesses_checked() {
    on_both_hosts(|mut visitor| {
        visitor.open("/");
        visitor.follow("New to this? Take a two-minute lesson");
        for topic in Topic::ALL {
            visitor.see("#progress", "Example");
            read_slides(&mut visitor);
            for number in 1..=topic.exercises() {
                // Whoever looks at the solution gets another exercise of the same kind.
                let shown = exercise(&visitor, topic);
                visitor.follow("Show me");
                read_slides(&mut visitor);
                visitor.see("#progress", &format!("Exercise {number} of"));
                assert_ne!(exercise(&visitor, topic), shown);

                let (right, wrongs) = answers(&exercise(&visitor, topic));
                for wrong in wrongs {
                    assert_short(&visitor);
                    send(&mut visitor, &wrong);
                    visitor.see("#wrong", "Not quite.");
                }
                assert_short(&visitor);
                send(&mut visitor, &right);
                visitor.follow(if number < topic.exercises() { "Next exercise" } else { "Go on" });
            }
        }
        visitor.see("#checking", "is on");
        visitor.open("/learn");
        assert_eq!(visitor.texts(".finished").len(), Topic::ALL.len());
        visitor.open("/");
        assert!(visitor.texts("#first-lesson").is_empty());
    });
}

#[test]
fn a_wrong_answer_is_shown_on_the_board() {
    on_both_hosts(|mut visitor| {
        visitor.open("/learn/choose?exercise=1");
        let guess = exercise(&visitor, Topic::Choose).clues[0].guess.to_string();
        send(&mut visitor, &format!("&code={guess}"));
        visitor.see("#wrong", "would get 4A0B");
        assert!(visitor.texts(".broken").concat().replace(' ', "").starts_with(&guess));
        assert_eq!(visitor.texts(".earns-a").concat(), guess);
    });
}

#[test]
fn a_mangled_address_or_answer_is_refused() {
    on_both_hosts(|mut visitor| {
        let queries =
            "exercise=0 exercise=4 exercise=x exercise=1&seed=-1 exercise=1&seed=1&answer=x";
        let addresses = queries.split(' ').map(|query| format!("/learn/reply?{query}"));
        for address in addresses.chain(["/learn/juggling".into()]) {
            visitor.open(&address);
            assert_eq!(visitor.texts("#refusal").len(), 1, "{address}");
        }
        visitor.open("/learn/order?exercise=1");
        send(&mut visitor, "&code=1123");
        visitor.see("#refusal", "1");
    });
}

#[test]
fn the_menus_switch_checks_guesses_in_this_game_and_the_next() {
    on_both_hosts(|mut visitor| {
        let is_on = |visitor: &Visitor| visitor.body.contains(r#"aria-checked="true""#);
        // The evil host's replies are always the same.
        visitor.open("/play?mode=evil");
        visitor.press("Check my guess");
        visitor.guess("0123");
        let game = visitor.address.clone();
        visitor.request(&game, Method::Post(b"action=guess&step=1&code=3210&unsure=yes"));
        visitor.see("#refusal", "Look at row 1.");

        visitor.open(&game);
        for wanted in [false, true] {
            visitor.press("Check my guess");
            assert_eq!(is_on(&visitor), wanted);
        }
        visitor.request(&game, Method::Post(b"action=give-up&step=1"));
        visitor.follow("Play again");
        assert!(is_on(&visitor));
        visitor.open("/history");
        assert_eq!(visitor.body.matches("guesses checked").count(), 1);

        visitor.open("/play?mode=computer");
        assert!(visitor.texts("#check-switch").is_empty());
    });
}

#[test]
fn a_reviews_one_thing_to_learn_links_to_its_lesson() {
    on_both_hosts(|mut visitor| {
        for (setup, guesses, title) in [
            ("game=highlow&mode=evil", "11 12", "Halve the range"),
            ("mode=evil", "0123 0123", "Choose a guess"),
        ] {
            visitor.open(&format!("/play?{setup}&tries=2"));
            guesses.split(' ').for_each(|guess| visitor.guess(guess));
            visitor.follow("Review");
            visitor.follow(&format!("Take the lesson “{title}”"));
            visitor.see("h1", title);
        }
    });
}

//! Drawing exercises at random, until the coach finds one good.

use cowbell_game::Dice;
use cowbell_rules::{Clue, Code, Feedback, Guess, NumberRange, Rules, Secret, Symbol};

use super::{Exercise, Task, Topic};

/// Most secrets don't give a shape's counts, but trying one is cheap.
const MOST_SECRETS: usize = 100_000;
/// The coach solves at most this many positions for one exercise.
const MOST_POSITIONS: usize = 500;
/// A smaller range isn't worth halving.
const FEWEST_NUMBERS: u64 = 9;

impl Exercise {
    /// The lesson's worked example, which is always the same.
    pub fn example(topic: Topic) -> Option<Self> {
        let (rules, (task, secret, guesses)) = (topic.rules(), topic.example());
        let secret = rules.read_secret(secret).ok()?;
        let clue = |text| Some(Clue::scored(secret, rules.read_guess(text).ok()?));
        Self::new(topic, task, secret, guesses.split(' ').map(clue).collect::<Option<_>>()?)
    }

    /// A lesson's exercise, counted from 0. `None` if it has no such exercise. The draws could
    /// run out too, but nearly every exercise is found within a few dozen positions.
    pub fn draw(topic: Topic, stage: usize, dice: &mut Dice) -> Option<Self> {
        let (rules, &(task, shape)) = (topic.rules(), topic.stages().get(stage)?);
        let mut names: Vec<Symbol> = ('0'..='9').filter_map(Symbol::from_char).collect();
        dice.shuffle(&mut names);
        let position = |_| {
            let secret = dice.secret(&rules);
            let clues = match rules {
                Rules::Numbers(range) => number_rows(range, shape, secret, dice),
                Rules::Codes(_) => {
                    let rows = rows_with_counts(shape, &names, secret)?;
                    Some(shuffled(topic, &rows, secret, dice))
                }
            };
            Some((secret, clues.filter(|clues| !clues.iter().any(Clue::is_win))?))
        };
        (0..MOST_SECRETS)
            .filter_map(position)
            .filter(|(_, clues)| task != Task::Score || clues.iter().all(has_a_and_b))
            .take(MOST_POSITIONS)
            .find_map(|(secret, clues)| Self::new(topic, task, secret, clues))
    }
}

/// Whether a reply of two digits or more makes the player tell A from B.
fn has_a_and_b(clue: &Clue) -> bool {
    clue.reply.feedback().is_some_and(|it| it.a + it.b < 2 || it.a.min(it.b) > 0)
}

/// The digits of the shape's rows under their new `names`, if the secret gives them its counts.
fn rows_with_counts(shape: &str, names: &[Symbol], secret: Secret) -> Option<Vec<Code>> {
    let row = |row: &str| {
        let (digits, count) = row.split_once('=')?;
        let code = Code::new(digits.bytes().map(|digit| names[usize::from(digit - b'0')]));
        let reply = Feedback::score(secret.code()?, code);
        (count == "?" || count.parse() == Ok(reply.a + reply.b)).then_some(code)
    };
    shape.split(' ').map(row).collect()
}

/// Plays each row's digits in a random order.
fn shuffled(topic: Topic, rows: &[Code], secret: Secret, dice: &mut Dice) -> Vec<Clue> {
    let (mut places, mut clues) = ([0, 1, 2, 3], Vec::new());
    for row in rows {
        // Rows are easier to compare when their common digits line up.
        if topic != Topic::Compare || clues.is_empty() {
            dice.shuffle(&mut places);
        }
        let guess = Code::new(places.map(|place| row.symbols()[place]));
        clues.push(Clue::scored(secret, Guess::Code(guess)));
    }
    clues
}

/// Random rows of the shape, if each narrows the range and they leave enough of it.
fn number_rows(
    mut open: NumberRange,
    shape: &str,
    secret: Secret,
    dice: &mut Dice,
) -> Option<Vec<Clue>> {
    let row = |multiple: &str| {
        let number = dice.secret(&Rules::Numbers(open)).number()?;
        let clue = Clue::scored(secret, Guess::Number(number));
        let is_inside = open.low() < number && number < open.high();
        open = open.after([clue])?;
        let is_round = number.is_multiple_of(multiple.parse().ok()?);
        (is_inside && is_round && open.count() >= FEWEST_NUMBERS).then_some(clue)
    };
    shape.split(' ').map(row).collect()
}

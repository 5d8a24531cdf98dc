//! Finds a guess among everything else that a program prints.

use cowbell_rules::{Clue, Guess, GuessError, Rules};

use crate::cli::judge::program::Screen;
use crate::cli::judge::text::{Number, numbers};

/// A line with more numbers than this lists candidates.
const MOST_NUMBERS: usize = 10;

#[derive(Debug)]
pub struct Found {
    pub text: String,
    pub guess: Result<Guess, GuessError>,
    /// Whether it stands on a line of its own, or beside words such as "my guess".
    pub is_announced: bool,
    /// Whether the program may have meant something else.
    pub is_doubtful: bool,
}

/// The likeliest guess on the screen, in a game that has had these clues.
pub fn find(screen: &Screen, rules: &Rules, clues: &[Clue]) -> Option<Found> {
    let mut found =
        Vec::from_iter(screen.lines.iter().flat_map(|it| on_line(it, rules, clues.len())));
    let is_new = |it: &Found| clues.iter().all(|clue| it.guess != Ok(clue.guess));
    // Chatter is full of numbers, but a new and legal code is seldom there by chance.
    let stands_out =
        |it: &Found| it.is_announced || is_new(it) && matches!(it.guess, Ok(Guess::Code(_)));
    let fits = |it: &Found| it.guess.is_ok_and(|guess| clues.iter().all(|clue| clue.allows(guess)));
    let rank = |it: &Found| (stands_out(it), is_new(it));
    found.sort_by_cached_key(|it| (rank(it), it.guess.is_ok(), it.is_announced, fits(it)));
    let best = found.pop()?;
    let is_rival =
        |it: &Found| it.guess != best.guess && rank(it) == rank(&best) && fits(it) >= fits(&best);
    Some(Found { is_doubtful: !stands_out(&best) || found.iter().any(is_rival), ..best })
}

/// Whether a screen without a guess says that the game is over.
pub fn gives_up(screen: &Screen) -> bool {
    let words = regex!(
        "give up|cheat|lied|lying|no possible|inconsistent|play again|any key|放[棄弃]|[騙骗]|作弊|矛盾|猜不[到出]|再玩|任意[鍵键]"
    );
    screen.lines.iter().any(|line| words.is_match(line))
}

fn on_line(line: &str, rules: &Rules, turns_before: usize) -> Vec<Found> {
    let found = |text: &str, is_announced| {
        let text = text.replace('\'', "");
        Found { guess: rules.read_guess(&text), text, is_announced, is_doubtful: false }
    };
    if rules.read_guess(line).is_ok() || regex!(r"^-?\d+$").is_match(line) {
        return vec![found(line, true)];
    }
    let numbers = numbers(line, rules);
    if numbers.len() > MOST_NUMBERS {
        return Vec::new();
    }
    let could_be_guess = |it: &Found| match it.guess {
        Ok(guess) => it.is_announced || guess.to_string().len() <= it.text.len(),
        Err(GuessError::WrongLength { found, length }) => {
            it.is_announced && found > 1 && found.abs_diff(length) == 1
        }
        Err(_) => it.is_announced,
    };
    (numbers.iter())
        .filter(|number| !is_example(number) && (is_sure_code(number) || !is_other_figure(number)))
        .map(|number| {
            found(number.text, is_announced(number) && !numbers_turn(number, turns_before))
        })
        .filter(could_be_guess)
        .collect()
}

fn is_announced(number: &Number) -> bool {
    let before = regex!(
        r#"(?x)(
            guess(es|ing)? | try | is | it | it's | be | number | answer | about | think(ing\ of)? | next
            | guess\ \#?\d+ | 猜[測测]? | 是 | [為为] | 答案 | [數数]字 | [試试]+
        )[\ :=>.\[('"「-]*$"#
    );
    let after = regex!(r#"^[\])'"」 ]*([?嗎吗]|[對对][嗎吗不]|的[結结]果|[有是]?[幾几])"#);
    before.is_match(number.lead()) || after.is_match(number.after)
}

/// Whether it is a code right after "my guess", so that no word after it matters.
fn is_sure_code(number: &Number) -> bool {
    number.text.len() > 2 && regex!("(guess( is)?|猜[測测是]?)[ :=]*$").is_match(number.lead())
}

fn numbers_turn(number: &Number, turns_before: usize) -> bool {
    let is_count =
        number.text.parse().is_ok_and(|it: usize| it == turns_before || it == turns_before + 1);
    is_count && regex!(r"^ ?[:)\]]|^ is\b|^[ .]+\d").is_match(number.after)
}

/// Whether it is in an example, or in a row that already has its reply.
fn is_example(number: &Number) -> bool {
    let supposes = regex!(
        r"(?x)
          (example | e\.g\. | \bex\b | such\ as | \blike\b | 例 | 比如 | 如: | \(如) [^.!?。)]*$
        | (\bif\b | suppose | 假[設设如] | 如果) ([^.!?。),]* | .*\d{3}[^.!?。)]*)$"
    );
    let has_reply = regex!(
        r"(?x)^ [\ :=>,→-]* (was | is | got | gave | 是 | 得到 | 的?[結结]果[是為为]?)? [\ :]*
        (\d\ ?a\ ?\d\ ?b | too[\ _](high|low|big|small)[.!]?$)"
    );
    supposes.is_match(number.before) || has_reply.is_match(number.after)
}

/// Whether the number counts something, is an end of a range, or is a key to press.
fn is_other_figure(number: &Number) -> bool {
    let before = regex!(
        r"(?x)(
            [第\#/] | \d\ ?(-|~|到|至|to|of|\.\.+) | between(\ \d+\ and)? | [\[(]\d+,
            | \b(round|turn|attempt|step)
            | (left|remaining|candidates|possibilities|answers|solutions|tries|attempts|guesses|count|total)[\ :=]*
            | (剩[下餘余]? | 有 | 共 | [數数]量 | [個个次][數数] | 可能性? | 候[選选])[\ :=]*
        )\ ?$ | \d\.$"
    );
    let after = regex!(
        r"(?x)^(
            [ab](\b|\d) | (st|nd|rd|th)\b | \.\d | \ ?% | \ ?(-|~|到|至|to|/|\.\.+)\ ?\d | ,\ ?\d+[\])]
            | \ ?([個个種种組组次輪轮步局秒]|回合)
            | \ (possib|candidate|remain|left|option|answers|solution|combination|numbers|codes)
            | \ (guesses|tries|attempt|chance|times|sec|ms|more)
        )"
    );
    let is_key = number.text.len() == 1
        && (regex!("(type|enter|press|[輸输]入|按) ?$").is_match(number.lead())
            || regex!(r"^ ?(=|位|for\b|if\b|-?digit)").is_match(number.after));
    is_key || before.is_match(number.lead()) || after.is_match(number.after)
}

//! Finds the A and B of a host's reply.

use cowbell_rules::{Feedback, Guess, Reply, Rules};

use crate::cli::judge::text::clauses;

/// The reply to `guess`, unless the text has none or several. With labels it may be one that no
/// secret gives, such as 3A3B.
pub fn read(text: &str, guess: Guess, rules: &Rules) -> Option<Reply> {
    let echo = guess.to_string();
    let text = if echo.len() > 2 { text.replace(&echo, " ") } else { text.into() };
    let terse = regex!("的?([數数]量|[個个][數数])[是為为有]?|[是為为有]").replace_all(&text, ":");
    match rules.counts_in(&terse)[..] {
        [] => unlabelled(&text, rules),
        [first, ref rest @ ..] => {
            rest.iter().all(|&it| it == first).then_some(Reply::Feedback(first))
        }
    }
}

/// Any other form counts only if it has all the numbers, since half of a reply reads as another.
fn unlabelled(text: &str, rules: &Rules) -> Option<Reply> {
    let tallies = regex!(
        r"(?x) (第|\#|round|turn|attempt|try|guess)\ ?\d+(/\d+)?\ ?[次回]? | \d+\ ?(次|回|tries|try|attempt|guess|chance)
        | (left|remaining|tries|attempts|次[數数]|[機机][會会])[\ :]*\d+"
    );
    let text = tallies.replace_all(text, " ");
    let digits =
        |text: &str| Vec::from_iter(text.bytes().filter(u8::is_ascii_digit).map(|it| it - b'0'));
    let all = digits(&text);
    let ends = text.lines().filter_map(|line| line.rsplit([':', '>']).next());
    let lone = regex!(r"\d ?[ab]\b").find(&text).map(|it| it.as_str());
    let pieces =
        [&*text].into_iter().chain(text.lines()).chain(ends).chain(clauses(&text)).chain(lone);
    let has_them = |&Feedback { a, b }: &Feedback| {
        all.iter().all(|it| [a, b, a + b].contains(it))
            && (a == 0 || all.is_empty() || all.contains(&a))
    };
    (pieces.filter(|piece| digits(piece) == all))
        .find_map(|piece| {
            rules.read_reply(&piece.replace('\n', ", ")).ok()?.feedback().filter(has_them)
        })
        .map(Reply::Feedback)
}

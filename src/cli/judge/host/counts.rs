//! Finds the A and B of a host's reply.

use cowbell_rules::{Feedback, Guess, Reply, Rules};
use regex_lite::{Captures, Regex};

use crate::cli::judge::text::clauses;

/// The reply to `guess`, unless the text has none or several. With labels it may be one that no
/// secret gives, such as 3A3B.
pub fn read(text: &str, guess: Guess, rules: &Rules) -> Option<Reply> {
    let echo = guess.to_string();
    let text = if echo.len() > 2 { text.replace(&echo, " ") } else { text.into() };
    let terse = regex!("的?([數数]量|[個个][數数])[是為为有]?|[是為为有]").replace_all(&text, ":");
    // The plainest shape comes first, as "1A2B 5 left" also has the shape of "A2 B5".
    let shapes = [
        regex!(r"(?<x>\d\d?)(?<p>[ab])(?<y>\d\d?)(?<q>[ab])"),
        regex!(
            r"(?<p>\b[a-z]+|.牛)(?: ?[:=]+ ?)?(?<x>\d\d?) ?[個个]?[\s,;/|]*(?<q>[a-z]+|.牛)(?: ?[:=]+ ?)?(?<y>\d\d?)\b"
        ),
        regex!(
            r"\b(?<x>\d\d?)[ 個个頭头]*(?<p>[a-z]+|.牛)(?:[\s,;:/|&-]|and|和)*(?<y>\d\d?)[ 個个頭头]*(?<q>[a-z]+|.牛)"
        ),
        regex!(r"(?<p>\b[a-z]+)[ :=]+(?<x>\d\d?)[\s,;/|]*(?<q>[a-z]+)[ :=]+(?<y>\d\d?)\b"),
    ];
    match shapes.iter().map(|shape| labelled(&terse, shape)).find(|found| !found.is_empty()) {
        Some(found) => found.iter().all(|&it| it == found[0]).then_some(Reply::Feedback(found[0])),
        None => unlabelled(&text, rules),
    }
}

/// Every pair of counts in this shape. The reader says which words are labels, and which is A.
fn labelled(text: &str, shape: &Regex) -> Vec<Feedback> {
    let counts = |it: &Captures| {
        let (x, y) = (it["x"].parse().ok()?, it["y"].parse().ok()?);
        match Rules::default()
            .read_reply(&format!("1 {} 2 {}", &it["p"], &it["q"]))
            .ok()?
            .feedback()?
        {
            Feedback { a: 1, b: 2 } => Some(Feedback { a: x, b: y }),
            Feedback { a: 2, b: 1 } => Some(Feedback { a: y, b: x }),
            _ => None,
        }
    };
    let (mut found, mut start) = (Vec::new(), 0);
    while let Some(captures) = shape.captures_at(text, start) {
        let (span, read) = (captures.get(0).map_or(0..0, |it| it.range()), counts(&captures));
        // A reply may start within what isn't one, as in "3 tries 1 A 2 B".
        start = if read.is_some() { span.end } else { text.ceil_char_boundary(span.start + 1) };
        found.extend(read);
    }
    found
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
    if let [x, y] = all[..]
        && let Some(is_a_first) = names_a_first(&text)
    {
        let (a, b) = if is_a_first { (x, y) } else { (y, x) };
        return Some(Reply::Feedback(Feedback { a, b }));
    }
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

/// For two counts in words, as in "right place: 1, wrong place: 2": whether the first is A.
fn names_a_first(text: &str) -> Option<bool> {
    let cut = regex!(r"\d[^,;\n]*[,;\n]").find(text)?.end();
    let is_in_place = |words: &str| {
        let is_wrong = regex!(r"wrong|incorrect|\bnot\b|misplaced|[不錯错]").is_match(words);
        regex!("place|position|spot|位|完全").is_match(words).then_some(!is_wrong)
    };
    let (first, second) = (is_in_place(&text[..cut])?, is_in_place(&text[cut..])?);
    (first != second).then_some(first)
}

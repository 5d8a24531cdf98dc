//! Answers the questions that programs ask before a game: a name, a menu, "ready?", the rules.

use cowbell_rules::Rules;

use super::menu;
use super::program::Screen;

/// A program that asks more questions than this has not understood the answers.
pub const MOST_QUESTIONS: usize = 8;
const ENOUGH_TRIES: u64 = 100;

/// The side that the program plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Guesser,
    Host,
}

/// The answer to the screen's last line, if that is a question that the judge knows.
pub fn answer(screen: &Screen, rules: &Rules, role: Role) -> Option<String> {
    let (text, prompt) = (screen.lines.join("\n"), screen.last_line());
    let asks_for_guess =
        regex!(r"(your|a|first) guess\b|^guess\b|[請请]猜|猜[測测]:|[輸输]入.*[數数]字")
            .is_match(prompt);
    let asks_for_key =
        regex!(r"(press|hit) .{0,8}(enter|return|any key)|按.{0,6}(enter|回[車车]|任意[鍵键])");
    let types_first = regex!("(type|enter|input) .*(press|hit)|[輸输]入.*按");
    let asks_for_name = regex!(r"\bname\b|名字|姓名|大名|名[稱称]|[暱昵][稱称]");
    let chosen = menu::choice(&text, rules, role)
        .filter(|_| !asks_for_guess || menu::asks_to_choose(prompt));
    match yes_or_no(prompt).or(chosen) {
        Some(answer) => Some(answer.into()),
        None if asks_for_name.is_match(prompt) && !asks_for_guess => Some("Amy".into()),
        None if asks_for_key.is_match(prompt) && !types_first.is_match(prompt) => {
            Some(String::new())
        }
        None => setting(prompt, rules).map(|it| it.to_string()),
    }
}

/// Whether the prompt shows that the game hasn't begun, so that any guess above it is an example.
pub fn is_before_game(prompt: &str) -> bool {
    regex!(r"ready|\b(start|begin|name)\b|[準准][備备]|想好|[開开]始|名字|姓名").is_match(prompt)
}

/// The answer that gets on with the game, if the prompt asks for yes or no.
pub fn yes_or_no(prompt: &str) -> Option<&'static str> {
    let [yes, no] = match regex!(r"\by(es)? ?(/|or) ?no?\b|是 ?/ ?否").find(prompt)?.as_str() {
        choice if !choice.is_ascii() => ["是", "否"],
        choice if choice.ends_with(['o', 'O']) => ["yes", "no"],
        choice if choice.starts_with('Y') && choice.ends_with('N') => ["Y", "N"],
        _ => ["y", "n"],
    };
    let is_detour = regex!(
        "rules|instruction|hint|give up|quit|repeat|duplicate|[規规][則则]|[說说]明|提示|放[棄弃]|重[複复]"
    );
    Some(if is_detour.is_match(prompt) { no } else { yes })
}

/// The answer to a question about the rules. A prompt for a guess may state them, but with a figure.
fn setting(prompt: &str, rules: &Rules) -> Option<u64> {
    let tries = regex!(
        r"(how many|number of) (tries|guesses|attempts|chances)|([輸输]入|[設设][定置]).{0,6}(次[數数]|[幾几]次)"
    );
    let length = regex!(r"(how many|number of) digits|[幾几]位|[輸输]入.{0,4}(位[數数]|[長长]度)");
    let low = regex!(r"\b(min|minimum|lowest|lower (bound|limit))\b|下限|最小").is_match(prompt);
    let high = regex!(r"\b(max|maximum|highest|upper (bound|limit))\b|上限|最大").is_match(prompt);
    let without_asides = regex!(r"\(.*\)").replace(prompt, "");
    match rules {
        _ if regex!(r"\d|[三四五六]").is_match(&without_asides)
            || regex!(r"\(.*(max|最大).*\)").is_match(prompt) =>
        {
            None
        }
        _ if tries.is_match(prompt) => Some(ENOUGH_TRIES),
        Rules::Codes(codes) => length.is_match(prompt).then_some(codes.length() as u64),
        Rules::Numbers(range) => {
            (low != high).then_some(if low { range.low() } else { range.high() })
        }
    }
}

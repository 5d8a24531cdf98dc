//! What a host's words mean: a reply, a win, a refusal or the end of its game.

use cowbell_rules::{Guess, Reply, Rules, Secret, Settings};

use super::causes::is_an_end;
use super::{counts, direction};
use crate::cli::judge::opening;
use crate::cli::judge::program::Screen;
use crate::cli::judge::text::{clauses, numbers};

#[derive(Clone, Copy)]
pub struct Answer {
    /// `None` unless the judge is sure of it. It may be one that no secret gives, such as 3A3B.
    pub reply: Option<Reply>,
    pub says_won: bool,
    pub says_lost: bool,
    pub offers_another: bool,
    /// If it asks for yes or no, the answer that gets on with the game.
    pub consent: Option<&'static str>,
    pub refuses: bool,
    pub revealed: Option<Secret>,
}

/// Reads the answer to `guess`, in a game that began with `greeting` and has had `earlier` guesses.
pub fn read(
    screen: &Screen,
    greeting: &Screen,
    guess: Guess,
    earlier: &[Guess],
    rules: &Rules,
) -> Answer {
    let text = news(screen, greeting, guess, earlier, rules);
    let stated = match rules {
        Rules::Codes(_) => counts::read(&text, guess, rules),
        Rules::Numbers(_) => direction::read(&text, guess, rules),
    };
    let win = Reply::score(guess, guess);
    let says_won = says_won(&text) && stated.is_none_or(|reply| reply == win);
    let refuses = regex!(
        r"(?x) invalid | illegal | must | out\ of\ (range|bounds) | already | not\ allowed
        | [無无]效 | 不合法 | 必[須须] | 超出 | 不在 | [輸输]入[錯错][誤误] | [請请][輸输]入.*之[間间]"
    )
    .is_match(&text);
    let asks_again =
        regex!("error|can(no|')t|please enter|[錯错][誤误]|不[能可得]|重新|[請请][輸输]入");
    let says_lost = regex!(
        r"(?x) game\ over | you\ (lose|lost) | better\ luck
        | \b(out\ of|no\ more|no|all(\ your)?(\ \d+)?)\ (tries|guesses|attempts|chances|turns|lives)
        | 用[完盡尽光] | [輸输]了 | (挑[戰战]|[遊游][戲戏])(失[敗败]|[結结]束) | [沒没]有?[機机][會会]"
    );
    let offers_another = regex!(
        "play again|(another|new) (game|round)|再玩|重玩|(再[來来]|新的?)一[局場场盤盘輪轮]"
    );
    // The refusal of an end of the range names that end, as a reply would.
    let is_refused_end = refuses && is_an_end(rules, guess);
    let by_range =
        || direction::of_open_range(&screen.lines.join("\n"), guess).filter(|_| !is_refused_end);
    Answer {
        reply: stated.or(says_won.then_some(win)).or_else(by_range),
        says_won,
        says_lost: says_lost.is_match(&text),
        offers_another: offers_another.is_match(&text),
        consent: opening::yes_or_no(screen.last_line()),
        refuses: refuses || asks_again.is_match(&text),
        revealed: revealed(&text, rules),
    }
}

/// The screen without the usual prompt, a title or a board that is drawn again, and examples.
fn news(
    screen: &Screen,
    greeting: &Screen,
    guess: Guess,
    earlier: &[Guess],
    rules: &Rules,
) -> String {
    let mentions = |line: &str, guess: Guess| {
        numbers(line, rules).iter().any(|it| it.text == guess.to_string())
    };
    let words = |line: &str| line.replace(|it: char| it.is_ascii_digit(), "");
    let is_old = |line: &String| {
        greeting.lines.contains(line)
            || words(line) == words(greeting.last_line())
                && !(guess.code().is_some() && mentions(line, guess))
            || !mentions(line, guess)
                && earlier.iter().any(|&it| it.code().is_some() && mentions(line, it))
    };
    let prompt = if greeting.has_prompt { greeting.last_line() } else { "" };
    let aside = regex!(r"(?:\be\.g\.|for example|such as|例如|比如|\(如)[^)]*|\(s\)|'s\b");
    let lines = screen.lines.iter().filter(|line| !is_old(line) || rules.read_reply(line).is_ok());
    let lines = lines.map(|line| aside.replace_all(line.strip_suffix(prompt).unwrap_or(line), ""));
    lines.collect::<Vec<_>>().join("\n")
}

fn says_won(text: &str) -> bool {
    let cheers = regex!(
        r"(?x) congrat | bingo | boom | well\ done | good\ job | (is|was)\ (correct|right)$
        | you('ve|\ have)?\ (win|won|got\ (it|the)|guessed\ (it|the|my|right|correct)|found|cracked|did\ it)
        | 恭喜 | [賓宾]果 | 爆炸 | 你[贏赢]了 | [勝胜]利 | [過过][關关] | 成功 | [答猜][對对中到](了|啦|囉|咯|$)
        | ^(that|you\ are|you're|回答|答案|完全)?\ ?(correct|right|正[確确]|[對对]了|中了)$"
    );
    let is_partial = regex!(
        r"(?x) n't | \b(not|no|none|nothing|one|digit|position)\b | got\ the\ .*\d.*(right|correct)
        | [沒没未不] | [對对中]了?\ ?\d\ ?[個个位]"
    );
    // In a number bomb, the player who misses is the one who is congratulated.
    !regex!("safe|安全").is_match(text)
        && clauses(text).any(|clause| cheers.is_match(clause) && !is_partial.is_match(clause))
}

/// The secret, if the text names it. It may be one that the rules forbid.
fn revealed(text: &str, rules: &Rules) -> Option<Secret> {
    let names_it = regex!(
        r#"((answer|secret|number|code) (was|is)|(答案|密[碼码]|[謎谜]底|正解)[是為为]?)[ :\['"]*$"#
    );
    let goes_on = regex!(r"^ ?(-|~|到|至|to|or|digit|a ?\d|[個个位以或])");
    let mut all = text.lines().flat_map(|line| numbers(line, rules));
    let secret = all.rfind(|it| names_it.is_match(it.lead()) && !goes_on.is_match(it.after))?;
    let settings = match rules {
        Rules::Codes(_) => Settings { repeats: Some(true), ..(*rules).into() },
        Rules::Numbers(_) => return secret.text.parse().ok().map(Guess::Number),
    };
    settings.rules().ok()?.read_guess(&secret.text.replace('\'', "")).ok()
}

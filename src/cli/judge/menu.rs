//! Chooses from a program's numbered menu.

use cowbell_rules::Rules;

use super::opening::Role;

/// The key of the item that names these rules, or the program's side, or else starts a game.
pub fn choice<'a>(text: &'a str, rules: &Rules, role: Role) -> Option<&'a str> {
    let mut items = items(text);
    let has_key = |wanted| items.iter().any(|&(key, _)| key == wanted);
    let leaves = regex!("exit|quit|[離离][開开]|退出|[結结]束");
    // Rules are often numbered too.
    let is_menu = asks_to_choose(text) || items.iter().any(|(_, item)| leaves.is_match(item));
    if !is_menu || !has_key("1") || !has_key("2") && !has_key("0") {
        return None;
    }
    let explains = regex!(r"\bhow\b|rules|help|instruction|[規规][則则]|[說说]明|[幫帮]助");
    items.retain(|(_, item)| !leaves.is_match(item) && !explains.is_match(item));
    let side = match role {
        Role::Guesser => {
            regex!(r"(電腦|电脑|程式|程序|机器)[來来]?猜|\b(computer|cpu|ai|i) (will )?guess")
        }
        Role::Host => regex!("(玩家|你|我|人)[來来]?猜|(you|player|user) guess"),
    };
    let starts = regex!("start|play|new game|[開开]始");
    let find = |is_wanted: &dyn Fn(&str) -> bool| items.iter().find(|(_, item)| is_wanted(item));
    let chosen = find(&|item| side.is_match(item))
        .or_else(|| find(&|item| names_rules(item, rules)))
        .or_else(|| find(&|item| starts.is_match(item)));
    chosen.or(items.first()).map(|&(key, _)| key)
}

pub fn asks_to_choose(text: &str) -> bool {
    regex!("choice|select|option|menu|choose( (a|an|your|the))? ?(mode|level|diff|[:(>]|$)|[請请][選选]|[選选][項项單单]|菜单|模式|[難难]度").is_match(text)
}

/// Each key with its words, from lines such as `1. Play` or `[1] Play [2] Quit`.
fn items(text: &str) -> Vec<(&str, &str)> {
    let key = regex!(r"(?m)(?:^|[\s\[(*|:,])(\d) ?(?:[.)\]:,= -] ?[^\d\s]|[.)\]] \d|[)\]]\d)");
    let keys: Vec<_> = key.captures_iter(text).filter_map(|it| it.get(1)).collect();
    let ends = keys.iter().skip(1).map(|key| key.start()).chain([text.len()]);
    let words = |from, to| text[from..to].lines().next().unwrap_or_default();
    keys.iter().zip(ends).map(|(key, end)| (key.as_str(), words(key.end(), end))).collect()
}

fn names_rules(item: &str, rules: &Rules) -> bool {
    let (figure, wanted) = match rules {
        Rules::Codes(codes) => (regex!(r"(\d+)[ -]?(?:位|digit)"), codes.length() as u64),
        Rules::Numbers(range) => (regex!(r"(\d+)"), range.high()),
    };
    figure.captures_iter(item).any(|it| it[1].parse() == Ok(wanted))
}

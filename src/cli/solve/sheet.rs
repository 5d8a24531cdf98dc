//! `cowbell solve --sheet`: a strategy as one page with no script, to follow or to print.

use std::collections::HashMap;

use cowbell_middle::play::BoardStyle;
use cowbell_rules::{Reply, Rules};
use cowbell_solver::{Goal, Objective, Solution, Tree};
use cowbell_words::{Lang, Wording, t, two_places};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::question::Question;

/// No real strategy is this deep. The limit keeps a damaged page from overflowing the stack.
const MAX_DEPTH: usize = 64;

pub fn page(question: Question, solution: &Solution, tree: &Tree, lang: Lang) -> Vec<u8> {
    let sheet = Sheet { lang, style: BoardStyle::of(&question.rules) };
    let title = t!(lang, "strategy-title", rules = lang.rules_name(&question.rules));
    let average = two_places(solution.total as f64 / solution.secrets as f64);
    let facts = [
        Some(sheet.subject(question)),
        Some(t!(lang, "strategy-summary", average = average, worst = solution.worst)),
        solution.proven.then(|| t!(lang, "solve-proven")),
    ];
    let page = html! {
        (DOCTYPE)
        html lang=(lang.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                @if question.goal != Goal::default() { (goal_tag(question.goal)) }
                title { (title) }
                style { (PreEscaped(include_str!("sheet.css"))) }
            }
            body { main {
                h1 { (title) }
                p { (lang.sentences(facts.into_iter().flatten())) }
                section #follow {
                    h2 { (t!(lang, "strategy-follow")) }
                    p { (t!(lang, "strategy-how")) }
                    (sheet.turn(tree))
                }
                (sheet.opening(tree))
            } }
        }
    };
    page.into_string().into_bytes()
}

/// The strategy on a page that [`page`] wrote for the same question, in any language.
pub fn read(question: Question, page: &str) -> Option<Tree> {
    let (head, body) = page.split_once(r#"<section id="follow">"#)?;
    let has_same_goal = match head.contains(r#"<meta name="goal""#) {
        true => head.contains(&goal_tag(question.goal).into_string()),
        false => question.goal == Goal::default(),
    };
    let sheets = Lang::ALL.map(|lang| Sheet { lang, style: BoardStyle::of(&question.rules) });
    let sheet =
        sheets.iter().find(|sheet| has_same_goal && head.contains(&sheet.subject(question)))?;
    let replies = question.rules.replies().into_iter().map(|it| (sheet.reply(it), it)).collect();
    read_turn(&mut body.split('<'), &question.rules, &replies, MAX_DEPTH)
}

/// Reads what [`Sheet::turn`] wrote. Each of the `tags` comes with the text after it.
fn read_turn<'a>(
    tags: &mut impl Iterator<Item = &'a str>,
    rules: &Rules,
    replies: &HashMap<String, Reply>,
    depth_left: usize,
) -> Option<Tree> {
    let guess = rules.read_guess(tags.find_map(|tag| tag.strip_prefix("b>"))?).ok()?;
    let is_reply_or_end =
        |tag: &&str| ["summary>", "/details>", "/section>"].iter().any(|it| tag.starts_with(it));
    let mut next = Vec::new();
    while let Some(reply) = tags.find(is_reply_or_end)?.strip_prefix("summary>") {
        let turn = read_turn(tags, rules, replies, depth_left.checked_sub(1)?)?;
        next.push((*replies.get(reply)?, turn));
    }
    Some(Tree { guess, next })
}

fn goal_tag(goal: Goal) -> Markup {
    let objective = if goal.objective == Objective::Worst { "worst" } else { "total" };
    html! { meta name="goal" content={ (objective) @if let Some(cap) = goal.max_guesses { " within " (cap) } }; }
}

struct Sheet {
    lang: Lang,
    style: BoardStyle,
}

impl Sheet {
    fn reply(&self, reply: Reply) -> String {
        self.lang.reply(reply, self.style)
    }

    /// The sentences that name the rules and the clues.
    fn subject(&self, Question { rules, clues, .. }: Question) -> String {
        let lang = self.lang;
        let rows =
            lang.list(clues.iter().map(|it| format!("{} {}", it.guess, self.reply(it.reply))));
        let start = (!clues.is_empty()).then(|| t!(lang, "strategy-clues", clues = rows));
        lang.sentences(
            [t!(lang, "strategy-secret", rules = rules.text(lang))].into_iter().chain(start),
        )
    }

    /// A guess, with the rest of the strategy folded under each of its replies.
    fn turn(&self, tree: &Tree) -> Markup {
        let lead = if tree.next.is_empty() { "strategy-found" } else { "strategy-guess" };
        html! {
            p { (t!(self.lang, lead)) " " b { (tree.guess) } }
            @if !tree.next.is_empty() {
                div {
                    @for (reply, next) in &tree.next {
                        details { summary { (self.reply(*reply)) } (self.turn(next)) }
                    }
                }
            }
        }
    }

    /// A table of the first three guesses, which is what gets printed.
    fn opening(&self, tree: &Tree) -> Markup {
        html! {
            section #opening {
                h2 { (t!(self.lang, "strategy-opening", guess = tree.guess)) }
                @if !tree.next.is_empty() {
                    p { (t!(self.lang, "strategy-opening-how")) }
                    table {
                        @for (reply, second) in &tree.next {
                            tr {
                                th scope="row" { (self.answer(*reply, second)) }
                                td { @for (reply, third) in &second.next { (self.answer(*reply, third)) " " } }
                            }
                        }
                    }
                }
            }
        }
    }

    fn answer(&self, reply: Reply, tree: &Tree) -> Markup {
        html! { span { (self.reply(reply)) " → " b { (tree.guess) } } }
    }
}

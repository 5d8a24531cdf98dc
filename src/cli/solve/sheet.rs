//! `cowbell solve --sheet`: a strategy as one page with no script, to follow or to print.

use cowbell_middle::play::BoardStyle;
use cowbell_rules::{Clue, Reply, Rules};
use cowbell_solver::{Solution, Tree};
use cowbell_words::{Lang, Wording, t, two_places};
use maud::{DOCTYPE, Markup, PreEscaped, html};

pub fn page(rules: &Rules, clues: &[Clue], solution: &Solution, tree: &Tree, lang: Lang) -> Markup {
    let sheet = HelperRows { lang, style: BoardStyle::of(rules) };
    let title = t!(lang, "strategy-title", rules = lang.rules_name(rules));
    let average = two_places(solution.total as f64 / solution.secrets as f64);
    let start = lang.list(clues.iter().map(|it| format!("{} {}", it.guess, sheet.reply(it.reply))));
    let facts = [
        Some(t!(lang, "strategy-secret", rules = rules.text(lang))),
        (!clues.is_empty()).then(|| t!(lang, "strategy-clues", clues = start)),
        Some(t!(lang, "strategy-summary", average = average, worst = solution.worst)),
        solution.proven.then(|| t!(lang, "solve-proven")),
    ];
    html! {
        (DOCTYPE)
        html lang=(lang.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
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
    }
}

struct HelperRows {
    lang: Lang,
    style: BoardStyle,
}

impl HelperRows {
    fn reply(&self, reply: Reply) -> String {
        self.lang.reply(reply, self.style)
    }

    /// A guess, and folded under each reply, all that follows it.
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

    /// The first three guesses.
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

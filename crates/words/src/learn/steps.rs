//! Steps of reasoning in words.

use cowbell_reason::{Deduction, Explanation, Fact, Step, Technique, order};
use cowbell_rules::{Clue, Rules, Symbol};

use crate::{Lang, Wording, t};

/// Tells the reasoning about one list of clues.
#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    pub lang: Lang,
    pub rules: Rules,
    pub clues: &'a [Clue],
}

/// A line of a supposition's chain, and how deep it stands.
pub type Link = (usize, String);

impl Teacher<'_> {
    /// "digit" or "digits", or what else the symbols are.
    pub(crate) fn noun(self, count: usize) -> String {
        t!(self.lang, "noun", kind = crate::play::kind_of_symbols(&self.rules), count = count)
    }

    fn series(self, items: Vec<String>, last_joint: &str) -> String {
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => {
                t!(self.lang, last_joint, first = self.lang.list(rest), last = last)
            }
            _ => items.concat(),
        }
    }

    pub(crate) fn all<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        self.series(items.into_iter().map(|it| it.to_string()).collect(), "series-and")
    }

    /// For what is denied of each.
    pub(crate) fn none_of<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        self.series(items.into_iter().map(|it| it.to_string()).collect(), "series-nor")
    }

    pub(crate) fn guesses(self, rows: &[usize]) -> String {
        self.all(rows.iter().map(|&row| self.clues[row].guess))
    }

    fn facts(self, facts: &[Fact]) -> String {
        self.joined(self.clauses(facts))
    }

    fn joined(self, clauses: Vec<String>) -> String {
        match clauses.split_last() {
            Some((last, rest)) if !rest.is_empty() => {
                t!(
                    self.lang,
                    "clauses-and",
                    first = rest.join(&t!(self.lang, "between-clauses")),
                    last = last
                )
            }
            _ => clauses.concat(),
        }
    }

    /// Facts of one kind are said together.
    pub(crate) fn clauses(self, facts: &[Fact]) -> Vec<String> {
        let lang = self.lang;
        let is_placed =
            |symbol| facts.iter().any(|it| matches!(*it, Fact::At(placed, _) if placed == symbol));
        let group = |key, pick: &dyn Fn(Fact) -> Option<Symbol>| {
            let symbols: Vec<Symbol> = facts.iter().copied().filter_map(pick).collect();
            (!symbols.is_empty())
                .then(|| t!(lang, key, count = symbols.len(), symbols = self.all(symbols)))
        };
        let mut said: Vec<String> = Vec::new();
        said.extend(group("fact-in", &|it| {
            if let Fact::In(it) = it { Some(it).filter(|&it| !is_placed(it)) } else { None }
        }));
        said.extend(group("fact-out", &|it| if let Fact::Out(it) = it { Some(it) } else { None }));
        for (index, &fact) in facts.iter().enumerate() {
            let like = |other: &Fact| match (fact, *other) {
                (Fact::At(one, _), Fact::At(it, at))
                | (Fact::NotAt(one, _), Fact::NotAt(it, at))
                    if one == it =>
                {
                    Some(at + 1)
                }
                _ => None,
            };
            let mut places: Vec<usize> = facts.iter().filter_map(like).collect();
            order::sort_by_key(&mut places, |&it| it);
            said.extend(match fact {
                _ if facts[..index].iter().any(|it| like(it).is_some()) => None,
                Fact::At(symbol, _) => Some(t!(
                    lang,
                    "fact-at",
                    symbol = symbol,
                    count = places.len(),
                    places = self.all(&places)
                )),
                Fact::NotAt(symbol, _) => Some(t!(
                    lang,
                    "fact-not-at",
                    symbol = symbol,
                    count = places.len(),
                    places = self.none_of(&places)
                )),
                Fact::AtLeast(symbol, times) => {
                    Some(t!(lang, "fact-at-least", symbol = symbol, times = times))
                }
                Fact::AtMost(symbol, times) => {
                    Some(t!(lang, "fact-at-most", symbol = symbol, times = times))
                }
                Fact::Above(number) => Some(t!(lang, "fact-above", number = number)),
                Fact::Below(number) => Some(t!(lang, "fact-below", number = number)),
                Fact::Equals(number) => Some(t!(lang, "fact-equals", number = number)),
                Fact::In(_) | Fact::Out(_) => None,
            });
        }
        said
    }

    pub(crate) fn symbols_where(self, holds: impl Fn(Symbol) -> bool) -> Vec<Symbol> {
        let Rules::Codes(codes) = self.rules else { return Vec::new() };
        codes.alphabet().symbols().filter(|&it| holds(it)).collect()
    }

    pub(crate) fn has_repeats(self) -> bool {
        matches!(self.rules, Rules::Codes(codes) if codes.secrets_repeat())
    }

    fn deduction(self, deduction: &Deduction, just_said: &[Fact]) -> String {
        let (lang, facts, is_conflict) =
            (self.lang, self.facts(&deduction.facts), deduction.is_conflict());
        let (ground, given) = (self.ground(deduction), self.given(deduction, just_said));
        let (is_short, given) = (given.len() == 1 && deduction.rows.len() == 1, self.joined(given));
        let (is_short, given) = match self.spelt_out(deduction, &given) {
            Some(longer) => (false, longer),
            None => (is_short, given),
        };
        let so = |why: String| t!(lang, "step-so", why = why, facts = facts);
        let full_stop = |text: String| t!(lang, "as-sentence", text = text);
        let sentences = match (deduction.technique, ground) {
            (Technique::Suppose(supposed), _) => {
                let supposed = match supposed {
                    Fact::NotAt(symbol, at) => {
                        t!(lang, "supposed-not-at", symbol = symbol, place = at + 1)
                    }
                    _ => self.facts(&[supposed]),
                };
                let count = deduction.rows.len();
                vec![t!(
                    lang,
                    "step-suppose",
                    supposed = supposed,
                    count = count,
                    rows = self.guesses(&deduction.rows),
                    facts = facts
                )]
            }
            (Technique::Middle(open), _) if open.count() == 1 => vec![open.text(lang)],
            (Technique::Middle(open), _) => {
                let (count, half) = (open.count(), open.count() / 2);
                vec![t!(
                    lang,
                    "step-middle",
                    low = open.low(),
                    high = open.high(),
                    count = count,
                    middle = open.middle(),
                    half = half
                )]
            }
            (Technique::NoNumber, _) => {
                vec![t!(lang, "step-no-number", given = given, rules = self.rules.text(lang))]
            }
            (Technique::OnlySymbol(place), _) if is_conflict => {
                vec![
                    full_stop(given),
                    t!(lang, "step-no-symbol", place = place + 1, noun = self.noun(1)),
                ]
            }
            (Technique::NoPlace(symbol), _) if is_conflict => {
                vec![full_stop(given), t!(lang, "step-no-room", symbol = symbol)]
            }
            (_, Some(ground)) if given.is_empty() && is_conflict => {
                vec![t!(lang, "step-but", why = ground)]
            }
            (_, Some(ground)) if given.is_empty() => vec![so(ground)],
            (Technique::RestOfRow | Technique::RestOfPlaces, Some(ground)) if is_conflict => {
                vec![full_stop(ground), t!(lang, "step-too-few", why = given)]
            }
            (Technique::RowFull | Technique::PlacesFull, Some(ground))
                if is_conflict && !self.has_repeats() =>
            {
                vec![full_stop(ground), t!(lang, "step-too-many", why = given)]
            }
            (_, Some(ground)) if is_conflict => {
                vec![full_stop(ground), t!(lang, "step-but", why = given)]
            }
            (Technique::AllFound, Some(ground)) => vec![full_stop(given), so(ground)],
            (_, Some(ground)) if is_short => vec![so(self.joined(vec![ground, given]))],
            (_, Some(ground)) => vec![full_stop(ground), so(given)],
            (_, None) => vec![so(given)],
        };
        lang.sentences(sentences.into_iter().map(capitalised))
    }

    pub fn step(self, step: &Step) -> String {
        let before =
            |index: usize| index.checked_sub(1).map_or(&[][..], |it| &step.parts[it].facts);
        self.lang.sentences(
            step.parts.iter().enumerate().map(|(index, part)| self.deduction(part, before(index))),
        )
    }

    pub fn alone(self, deduction: &Deduction) -> String {
        self.deduction(deduction, &[])
    }

    /// How a supposition fails, link by link.
    pub fn chain(self, deduction: &Deduction) -> Vec<Link> {
        let lines = |link: &Deduction| {
            let deeper = self.chain(link).into_iter().map(|(depth, text)| (depth + 1, text));
            [(0, self.alone(link))].into_iter().chain(deeper).collect::<Vec<_>>()
        };
        deduction.because.iter().flat_map(lines).collect()
    }

    /// What the steps come to.
    pub fn upshot(self, explanation: &Explanation) -> String {
        let (lang, remaining) = (self.lang, explanation.remaining);
        let end = match (explanation.answer, remaining) {
            (Some(secret), _) => t!(lang, "explain-answer", secret = secret),
            (_, 0) => t!(lang, "explain-contradiction"),
            _ if matches!(self.rules, Rules::Numbers(_)) || !explanation.is_complete => {
                t!(lang, "remaining", remaining = remaining)
            }
            _ if explanation.steps.is_empty() => {
                t!(lang, "explain-nothing-yet", remaining = remaining, noun = self.noun(1))
            }
            _ => t!(lang, "explain-open", remaining = remaining),
        };
        lang.sentences(
            (!explanation.is_complete)
                .then(|| t!(lang, "explain-incomplete"))
                .into_iter()
                .chain([end]),
        )
    }
}

fn capitalised(mut sentence: String) -> String {
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

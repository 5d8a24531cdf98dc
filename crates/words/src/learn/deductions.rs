//! One deduction as a sentence.

use cowbell_reason::{Count, Deduction, Fact, Makeup, Question, Technique, order};
use cowbell_rules::Symbol;

use super::facts::Teacher;
use crate::{Wording, t};

/// More reasons than this for where an A can't be would bury the sentence.
const MOST_BLOCKED: usize = 2;

impl Teacher<'_> {
    /// The deduction, or for cases the question that they answer.
    pub(super) fn sentence(self, deduction: &Deduction) -> String {
        let mut text = match deduction.technique {
            Technique::Cases(question) => self.question(question, &deduction.counts),
            Technique::Suppose => self.question(Question::Whether(deduction.facts[0]), &[]),
            _ if deduction.is_conflict => t!(self.lang, "step-but", why = self.conflict(deduction)),
            _ => self.finding(deduction),
        };
        // In Chinese, a clause that starts with a figure brings its own space.
        text = text.trim_start().to_owned();
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        text
    }

    /// A message about one count, which may use any of its parts.
    fn about(self, key: &str, count: &Count) -> String {
        let mut all: Vec<Symbol> = [&count.found[..], &count.open].concat();
        order::sort_by_key(&mut all, |&symbol| symbol);
        t!(
            self.lang,
            key,
            row = self.guesses(count.row.as_slice()),
            count = count.total,
            number = self.number(count.total),
            noun = self.noun(count.total),
            found = self.all(&count.found),
            all = self.all(&all),
            left = all.len(),
            missing = self.number(count.missing()),
            open = self.all(&count.open),
        )
    }

    fn finding(self, deduction: &Deduction) -> String {
        let (lang, facts) = (self.lang, self.facts(&deduction.facts));
        let so = |why: String| t!(lang, "step-so", why = why, facts = facts);
        let about = |key| self.about(key, &deduction.counts[0]);
        let takes_all = deduction.counts.first().is_some_and(|it| it.open.len() == it.missing());
        match deduction.technique {
            Technique::NoLeadingZero => t!(lang, "step-no-leading-zero"),
            Technique::Nothing => so(about("why-nothing")),
            Technique::RowFull => so(about("why-row-full")),
            Technique::RestOfRow if takes_all => about("step-rest-of-row"),
            Technique::RestOfRow => so(about("why-row")),
            Technique::AllFound => about("step-all-found"),
            Technique::AllNeeded => about("step-all-needed"),
            Technique::Count => so(self.given_count(deduction)),
            Technique::NoneInPlace => so(about("why-none-in-place")),
            Technique::PlacesFull => so(about("why-places-full")),
            Technique::RestOfPlaces => so(self.with_blocked(about("why-in-place"), deduction)),
            Technique::NoneMisplaced => {
                so(self.with_blocked(about("why-none-misplaced"), deduction))
            }
            Technique::OnlyPlace(symbol) => {
                let place = |fact: &Fact| {
                    if let Fact::At(_, it) = *fact { Some(self.ordinal(it)) } else { None }
                };
                t!(
                    lang,
                    "step-only-place",
                    symbol = symbol,
                    places = self.all(deduction.facts.iter().filter_map(place))
                )
            }
            Technique::NoPlace(symbol) => so(t!(lang, "why-no-place", symbol = symbol)),
            Technique::OnlySymbol(place) => {
                t!(
                    lang,
                    "step-only-symbol",
                    symbol = deduction.facts[0].symbols(),
                    place = self.ordinal(place)
                )
            }
            Technique::Sum | Technique::Remainder => so(self.subtraction(deduction)),
            Technique::Difference => {
                so(self.difference(&deduction.counts[0], &deduction.counts[1]))
            }
            Technique::Groups => deduction
                .makeup
                .as_ref()
                .map(|it| self.groups(it, &deduction.rows))
                .unwrap_or_default(),
            Technique::Bound => {
                let clue = self.clues[deduction.rows[0]];
                so(t!(lang, "why-bound", row = clue.guess, reply = clue.reply.text(lang)))
            }
            Technique::Middle(open) if open.count() == 1 => open.text(lang),
            Technique::Middle(open) => t!(
                lang,
                "step-middle",
                low = open.low(),
                high = open.high(),
                count = open.count(),
                middle = open.middle(),
                half = open.count() / 2
            ),
            Technique::Cases(_) | Technique::Suppose | Technique::NoNumber => String::new(),
        }
    }

    /// Why what is known can't be true.
    fn conflict(self, deduction: &Deduction) -> String {
        let (lang, about) = (self.lang, |key| self.about(key, &deduction.counts[0]));
        match deduction.technique {
            Technique::NoLeadingZero => t!(lang, "but-leading-zero"),
            Technique::Nothing => about("but-nothing"),
            Technique::RowFull => about("but-row-too-many"),
            Technique::RestOfRow => about("but-row-too-few"),
            Technique::AllFound => about("but-secret-too-many"),
            Technique::AllNeeded => about("but-secret-too-few"),
            Technique::Count => {
                let is_over = deduction.counts[0].found.len() > deduction.counts[0].total;
                let more = about(if is_over { "but-group-too-many" } else { "but-group-too-few" });
                t!(lang, "but-group", facts = self.given_count(deduction), more = more)
            }
            Technique::NoneInPlace => about("but-none-in-place"),
            Technique::PlacesFull => about("but-places-too-many"),
            Technique::RestOfPlaces => about("but-places-too-few"),
            Technique::NoneMisplaced => self.with_blocked(about("why-none-misplaced"), deduction),
            Technique::OnlyPlace(symbol) | Technique::NoPlace(symbol) => {
                t!(lang, "why-no-place", symbol = symbol)
            }
            Technique::OnlySymbol(place) => t!(lang, "but-no-symbol", place = self.ordinal(place)),
            Technique::Sum | Technique::Remainder => self.subtraction(deduction),
            Technique::Difference => {
                t!(
                    lang,
                    "but-both",
                    why = self.difference(&deduction.counts[0], &deduction.counts[1])
                )
            }
            _ => t!(lang, "but-no-number", rules = self.rules.text(lang)),
        }
    }

    /// "one of 8 and 9 is in"
    fn given_count(self, deduction: &Deduction) -> String {
        let counts = deduction.given.iter().copied().filter(|it| matches!(it, Fact::Count(..)));
        self.facts(&counts.collect::<Vec<_>>())
    }

    /// Adds that symbols of the row can't be where they were played, unless they are simply out.
    fn with_blocked(self, why: String, deduction: &Deduction) -> String {
        let count = &deduction.counts[0];
        let guess = count.row.and_then(|row| self.clues[row].guess.code());
        let matters = |symbol: Symbol| match deduction.technique {
            Technique::NoneMisplaced if deduction.is_conflict => {
                deduction.given.iter().any(|fact| fact.implies(Fact::In(symbol)))
            }
            Technique::NoneMisplaced => deduction.facts.contains(&Fact::Out(symbol)),
            _ => !deduction.given.contains(&Fact::Out(symbol)),
        };
        let is_blocked = |symbol| !count.found.contains(&symbol) && !count.open.contains(&symbol);
        let places = guess.iter().flat_map(|code| code.symbols().iter().copied().enumerate());
        let blocked = places.filter(|&(_, symbol)| is_blocked(symbol) && matters(symbol));
        let mut blocked: Vec<Fact> =
            blocked.map(|(place, symbol)| Fact::NotAt(symbol, place)).collect();
        // What an earlier sentence has said isn't said again.
        blocked.retain(|fact| deduction.is_conflict || !deduction.given.contains(fact));
        match blocked.len() {
            1..=MOST_BLOCKED => t!(self.lang, "why-and", why = why, more = self.facts(&blocked)),
            _ => why,
        }
    }

    /// Some counts, and the one that holds them.
    fn subtraction(self, deduction: &Deduction) -> String {
        let (whole, parts) = (&deduction.counts[0], &deduction.counts[1..]);
        let part = |part: &Count| match (part.row, whole.row) {
            (None, _) => self.about("part-of-group", part),
            (Some(_), Some(_)) => self.about("part-from-row", part),
            (Some(_), None) if part.found.is_empty() => self.about("part-of-row", part),
            (Some(_), None) => self.about("part-more-of-row", part),
        };
        let found = (!whole.found.is_empty())
            .then(|| t!(self.lang, "part-found", found = self.lang.list(&whole.found)));
        let listed = self.series(
            found.into_iter().chain(parts.iter().map(part)).collect(),
            "between-clauses",
            "parts-and",
        );
        let sum = whole.found.len() + parts.iter().map(Count::missing).sum::<usize>();
        let key = match (whole.row, deduction.is_conflict) {
            (None, _) if sum == whole.total => "why-sum-all",
            (None, false) if parts.len() == 1 && whole.found.is_empty() => "why-sum-of-one",
            (None, false) => "why-sum",
            (None, true) if sum > whole.total => "but-sum-too-many",
            (None, true) => "but-sum-too-few",
            (Some(_), false) => "why-remainder",
            (Some(_), true) if sum > whole.total => "but-remainder-too-many",
            (Some(_), true) => "but-remainder-too-few",
        };
        let (row, noun) = (self.guesses(whole.row.as_slice()), self.noun(whole.total));
        t!(
            self.lang,
            key,
            parts = listed,
            sum = self.number(sum),
            total = self.number(whole.total),
            row = row,
            noun = noun
        )
    }

    fn difference(self, more: &Count, fewer: &Count) -> String {
        let is_untouched = |it: &Count| {
            it.row
                .and_then(|row| self.clues[row].guess.code())
                .is_some_and(|code| code.symbols().len() == it.open.len())
        };
        if !is_untouched(more) || !is_untouched(fewer) {
            let (first, second) = (self.about("why-needs", more), self.about("why-allows", fewer));
            return t!(self.lang, "why-difference", first = first, second = second);
        }
        let only_in = |one: &Count, other: &Count| {
            let mut own = one.open.clone();
            for symbol in &other.open {
                own.iter().position(|it| it == symbol).map(|index| own.remove(index));
            }
            self.all(own)
        };
        t!(
            self.lang,
            "why-swap",
            first = self.about("why-row", more),
            row = self.guesses(fewer.row.as_slice()),
            number = self.number(fewer.total),
            old = only_in(more, fewer),
            new = only_in(fewer, more),
        )
    }

    fn groups(self, makeup: &Makeup, rows: &[usize]) -> String {
        let (lang, count, rows) = (self.lang, rows.len(), self.guesses(rows));
        if makeup.groups.is_empty() {
            let (symbols, noun) = (self.all(&makeup.found), self.noun(makeup.found.len()));
            return t!(
                lang,
                "step-counted",
                count = count,
                rows = rows,
                symbols = symbols,
                noun = noun
            );
        }
        let (rest, groups): (Vec<_>, Vec<_>) =
            makeup.groups.iter().cloned().partition(|it| it.is_rest);
        let named = self.makeup(&Makeup { groups, ..makeup.clone() });
        let rest = rest.iter().map(|group| t!(lang, "step-rest", group = self.group(group)));
        lang.sentences(
            [t!(lang, "step-groups", count = count, rows = rows, makeup = named)]
                .into_iter()
                .chain(rest),
        )
    }

    fn question(self, question: Question, counts: &[Count]) -> String {
        let lang = self.lang;
        match question {
            Question::Which => {
                let key = match &counts[0] {
                    Count { row: None, .. } => "ask-which-of-group",
                    Count { found, .. } if found.is_empty() => "ask-which",
                    _ => "ask-which-more",
                };
                self.about(key, &counts[0])
            }
            Question::HowMany { shared, least, most } => {
                let rows: Vec<usize> = counts.iter().filter_map(|count| count.row).collect();
                let (symbols, number) = (self.all(shared.iter()), |count| self.number(count));
                let share = (rows.len() == 2)
                    .then(|| t!(lang, "ask-shared", rows = self.guesses(&rows), symbols = symbols));
                let ask = t!(
                    lang,
                    if share.is_some() { "ask-how-many-of-them" } else { "ask-how-many" },
                    symbols = symbols
                );
                let at_least =
                    (least > 0).then(|| t!(lang, "ask-at-least", number = number(least)));
                let at_most =
                    (most < shared.len()).then(|| t!(lang, "ask-at-most", number = number(most)));
                lang.sentences([share, Some(ask), at_least, at_most].into_iter().flatten())
            }
            Question::WhichInPlace if counts[0].found.is_empty() => {
                self.about("ask-which-in-place", &counts[0])
            }
            Question::WhichInPlace => self.about("ask-which-more-in-place", &counts[0]),
            Question::Whether(Fact::At(symbol, place) | Fact::NotAt(symbol, place)) => {
                t!(lang, "ask-at", symbol = symbol, place = self.ordinal(place))
            }
            Question::Whether(Fact::In(symbol) | Fact::Out(symbol)) => {
                t!(lang, "ask-in", symbol = symbol)
            }
            Question::Whether(fact) => t!(lang, "ask-how-often", symbol = fact.symbols()),
        }
    }
}

//! Summing up what is known of the symbols as groups with counts, such as "one of 0 2 3".

use super::position::{Need, Position, Total};
use super::{Copies, Known};
use crate::{Fact, Group, Makeup, order};

/// Groups that share no symbol, and that hold all the open symbols between them.
pub(super) struct Groups {
    /// Each with the total that it is read from. The last is what the others leave of the secret.
    pub parts: Vec<(Total, Need)>,
    /// Whether the groups say all that the rows' counts do. Rows that overlap are left out.
    pub is_whole: bool,
}

impl Groups {
    /// Takes the smallest needs first, and takes each out of any larger need that holds it.
    pub fn of(position: &Position, known: &Known) -> Self {
        let mut needs = position.needs(known);
        // This runs thousands of times for one explanation, so it sorts in place.
        needs.sort_by_key(|(_, need)| need.size);
        needs.extend(position.need(Total::Secret, known).map(|need| (Total::Secret, need)));
        let mut groups = Self { parts: Vec::with_capacity(needs.len()), is_whole: true };
        let mut covered = Copies::default();
        for (total, need) in needs {
            let inner = groups.parts.iter().filter(|(_, part)| part.open.is_within(need.open));
            let rest = inner.fold(need, |rest, &(_, part)| rest.without(part));
            if rest.open.meets(covered) || !rest.is_possible() {
                groups.is_whole = false;
            } else if rest.size > 0 {
                covered = covered | rest.open;
                groups.parts.push((total, rest));
            }
        }
        groups
    }

    /// The groups that leave a choice.
    pub fn choices(&self) -> impl Iterator<Item = (Total, Need)> {
        self.parts.iter().copied().filter(|(_, need)| need.is_choice())
    }

    /// What is known once the groups that are all in or all out are taken in.
    pub fn settle(&self, known: &Known) -> Known {
        let mut known = *known;
        self.parts.iter().for_each(|&(_, need)| _ = need.settle(&mut known));
        known
    }

    /// Whether the two leave the same choices.
    pub fn says_as_much_as(&self, other: &Self) -> bool {
        self.is_whole >= other.is_whole
            && other.choices().all(|(_, need)| self.choices().any(|(_, own)| own == need))
    }

    /// The clues that the groups are read from.
    pub fn clues(&self, position: &Position) -> Vec<usize> {
        order::distinct(self.parts.iter().filter_map(|&(total, _)| position.clue_of(total)))
    }

    pub fn makeup(&self, position: &Position, known: &Known) -> Makeup {
        let group = |(total, need): (Total, Need)| {
            let (is_rest, count) = (total == Total::Secret, need.missing as u8);
            let takes_repeats = is_rest && need.open.has_repeats();
            let fact = match position.rules.secrets_repeat() {
                false => Some(Fact::Count(need.open.symbols(), count)),
                true => (!is_rest).then(|| Fact::CountAtLeast(need.open.symbols(), count)),
            };
            let mut symbols =
                if takes_repeats { need.open.firsts().iter().collect() } else { need.open.list() };
            if count == 1 {
                symbols.dedup();
            }
            Group { symbols, count: count.into(), is_rest, takes_repeats, fact }
        };
        let mut groups: Vec<Group> = self.choices().map(group).collect();
        order::sort_by_key(&mut groups, |group| (group.is_rest, group.symbols.first().copied()));
        Makeup { found: self.settle(known).ins.list(), groups, placed: Vec::new() }
    }
}

//! What a guess can find out, whatever its reply turns out to be.

use cowbell_game::TooLarge;
use cowbell_rules::{Clue, Code, Feedback, Guess, MAX_LENGTH, Reply, Rules, Secret};

use crate::Symbols;
use crate::survey::Survey;

/// What the replies to a guess would leave of the secrets that fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Split {
    /// How many different replies it can get.
    pub replies: usize,
    /// The most secrets that a reply leaves. A win leaves none.
    pub worst: u64,
    /// What a reply leaves on average over the secrets, in tenths.
    pub typical_tenths: u128,
    pub can_win: bool,
}

impl Split {
    /// `sizes` has the secrets for each reply but the win.
    fn of(sizes: impl Iterator<Item = u64> + Clone, can_win: bool) -> Self {
        let secrets = u128::from(sizes.clone().sum::<u64>() + u64::from(can_win)).max(1);
        let squares: u128 = sizes.clone().map(|size| u128::from(size).pow(2)).sum();
        Self {
            replies: sizes.clone().filter(|&size| size > 0).count() + usize::from(can_win),
            worst: sizes.max().unwrap_or(0),
            typical_tenths: (10 * squares + secrets / 2) / secrets,
            can_win,
        }
    }

    /// For a guess of higher/lower.
    pub(crate) fn of_number(rules: &Rules, clues: &[Clue], guess: Guess) -> Self {
        let open = if let Rules::Numbers(whole) = *rules { whole.after(clues) } else { None };
        let size = |reply| Some(open?.narrowed(guess.number()?, reply)?.count());
        let sizes = [Reply::TooHigh, Reply::TooLow].map(|reply| size(reply).unwrap_or(0));
        Self::of(sizes.into_iter(), size(Reply::Correct).is_some())
    }
}

/// Something that a guess does, as a player would say it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Every reply leaves one secret at most.
    Secret,
    /// Every reply shows, for each of these symbols, whether it is in.
    Whether(Symbols),
    /// Every reply shows where these symbols go.
    Where(Symbols),
    /// These secrets all fit, and each would give it a different reply.
    TellsApart(Vec<Secret>),
    /// It plays these symbols, which may be in, for the first time.
    NewSymbols(Symbols),
    /// It plays these symbols again, in places that they may have and haven't been tried in.
    NewPlaces(Symbols),
    /// It could be the secret.
    Win,
    /// It leaves at most this many secrets, and another guess could leave that many.
    Fewer { worst: u64, other: u64 },
}

/// What a suggested guess is meant to find out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Purpose {
    pub split: Split,
    /// At most two, the weightiest first.
    pub aims: Vec<Aim>,
}

impl Purpose {
    pub fn of(rules: &Rules, clues: &[Clue], guess: Guess) -> Result<Self, TooLarge> {
        Ok(match (*rules, guess) {
            (Rules::Codes(rules), Guess::Code(code)) => {
                let effect = Effect::of(&Survey::of(rules, clues)?, clues, code);
                Self { split: effect.split, aims: effect.aims_beyond(None) }
            }
            _ => Self { split: Split::of_number(rules, clues, guess), aims: Vec::new() },
        })
    }

    /// The symbols that it speaks of.
    pub fn symbols(&self) -> Symbols {
        let symbols = |aim: &Aim| match *aim {
            Aim::Whether(it) | Aim::Where(it) | Aim::NewSymbols(it) | Aim::NewPlaces(it) => it,
            _ => Symbols::default(),
        };
        self.aims.iter().flat_map(|aim| symbols(aim).iter()).collect()
    }
}

/// The secrets that give one reply.
#[derive(Clone, Copy, Default)]
struct Class {
    size: u64,
    in_some: Symbols,
    missing_from_some: Symbols,
    options: [Symbols; MAX_LENGTH],
}

impl Class {
    /// The symbols that it has in more than one place.
    fn unplaced(&self) -> Symbols {
        let add =
            |(once, twice): (Symbols, Symbols), &it: &Symbols| (once | it, twice | (once & it));
        self.options.iter().fold(Default::default(), add).1
    }
}

/// All that one guess of a code game does.
pub(crate) struct Effect {
    pub split: Split,
    decides: Symbols,
    places: Symbols,
    new_symbols: Symbols,
    new_places: Symbols,
}

impl Effect {
    pub fn of(survey: &Survey, clues: &[Clue], guess: Code) -> Self {
        let (undecided, symbols) = (survey.undecided(), guess.symbols());
        let mut classes = vec![Class::default(); (symbols.len() + 1).pow(2)];
        let (mut all, mut can_win) = (Class::default(), false);
        for &secret in &survey.secrets {
            let Feedback { a, b } = Feedback::score(secret, guess);
            let own: Symbols = secret.symbols().iter().copied().collect();
            can_win |= secret == guess;
            for class in
                [&mut classes[usize::from(a) * (symbols.len() + 1) + usize::from(b)], &mut all]
            {
                class.size += u64::from(secret != guess);
                class.in_some = class.in_some | own;
                class.missing_from_some = class.missing_from_some | (undecided - own);
                for (options, &symbol) in class.options.iter_mut().zip(secret.symbols()) {
                    *options = *options | symbol.into();
                }
            }
        }
        let played = || clues.iter().filter_map(|clue| clue.guess.code());
        let old: Symbols = played().flat_map(|code| code.symbols().to_vec()).collect();
        let is_new_place = |&place: &usize| {
            let options = all.options[place];
            options.len() > 1
                && options.contains(symbols[place])
                && played().all(|code| code.symbols()[place] != symbols[place])
        };
        Self {
            split: Split::of(classes.iter().map(|class| class.size), can_win),
            decides: classes
                .iter()
                .fold(undecided, |left, it| left - (it.in_some & it.missing_from_some)),
            places: classes
                .iter()
                .fold(all.unplaced() - undecided, |left, it| left - it.unplaced()),
            new_symbols: (symbols.iter().copied().collect::<Symbols>() & undecided) - old,
            new_places: (0..symbols.len())
                .filter(is_new_place)
                .map(|it| symbols[it])
                .collect::<Symbols>()
                & old,
        }
    }

    /// The two weightiest things that it does, and that the `other` guess doesn't.
    pub fn aims_beyond(&self, other: Option<&Self>) -> Vec<Aim> {
        if self.split.worst <= 1 && other.is_none_or(|other| other.split.worst > 1) {
            return vec![Aim::Secret];
        }
        // Doing as much as the other guess, only with other symbols, is no advantage.
        let beyond = |pick: fn(&Self) -> Symbols| {
            let others = other.map(pick).unwrap_or_default();
            (pick(self).len() > others.len()).then(|| pick(self) - others)
        };
        let which = beyond(|it| it.decides).map(Aim::Whether);
        let which = which.or(beyond(|it| it.new_symbols).map(Aim::NewSymbols));
        let order = beyond(|it| it.places).map(Aim::Where);
        which.into_iter().chain(order.or(beyond(|it| it.new_places).map(Aim::NewPlaces))).collect()
    }
}

//! How a board is drawn for people. Pipes and JSON always write a reply as `1A2B`.

use cowbell_game::ModeKind;
use cowbell_rules::{Preset, Rules, Symbol};

/// Mastermind is sold with six colours, or eight.
const COLOURS: [usize; 2] = [6, 8];
/// The letters that players write for colours: red, green, blue, yellow and so on.
const COLOUR_INITIALS: &str = "RGBYOPWKCMV";

/// How guesses and replies look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardStyle {
    /// Symbols, answered with A and B.
    Plain,
    /// Coloured pegs, answered with black and white ones.
    Pegs,
    /// Digits, answered with strikes and balls.
    Strikes,
    /// A number, answered with too high or too low.
    Number,
}

impl BoardStyle {
    pub fn of(rules: &Rules) -> Self {
        let Rules::Codes(codes) = rules else { return Self::Number };
        let alphabet = codes.alphabet();
        let (size, values) = (alphabet.size(), alphabet.symbols().map(Symbol::value));
        let counts_from = |first: usize| values.clone().eq(first..first + size);
        let is_lettered = counts_from(Symbol::from_char('A').map_or(0, Symbol::value));
        let has_colours = COLOURS.contains(&size) && (counts_from(1) || is_lettered)
            || alphabet.symbols().all(|symbol| COLOUR_INITIALS.contains(symbol.to_char()));
        if has_colours {
            Self::Pegs
        } else if counts_from(1) && (size, codes.length(), codes.secrets_repeat()) == (9, 3, false)
        {
            Self::Strikes
        } else {
            Self::Plain
        }
    }

    /// The game that a player would say it is.
    pub fn game(self) -> Preset {
        match self {
            Self::Plain => Preset::OneATwoB,
            Self::Pegs => Preset::Mastermind,
            Self::Strikes => Preset::Baseball,
            Self::Number => Preset::HighLow,
        }
    }
}

/// How the players' guesses are arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One guesser's rows.
    Single,
    /// Two guessers side by side, round by round.
    Rounds,
    /// Each guesser's rows, at their own pace.
    Lanes,
    /// Everybody's guesses in one list, as they all learn from each.
    Shared,
}

impl Layout {
    pub fn of(kind: ModeKind) -> Self {
        match kind {
            ModeKind::Solo | ModeKind::Daily | ModeKind::Evil | ModeKind::Friend => Self::Single,
            ModeKind::Computer | ModeKind::Duel => Self::Rounds,
            ModeKind::Race => Self::Lanes,
            ModeKind::Bomb => Self::Shared,
        }
    }
}

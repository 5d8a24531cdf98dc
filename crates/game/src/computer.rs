//! The computer's seat in a duel.

use cowbell_rules::{Clue, Code, CodeRules, Guess, NumberRange, Rules, Symbol};

use crate::{Coach, Dice, Level, Move, View};

/// How many of its latest clues the easy level keeps in mind.
const EASY_MEMORY: usize = 3;

/// A player that sees only its [`View`], as a person does.
///
/// ```
/// use cowbell_game::{Coach, Computer, Dice, Game, Level, Mode, Setup};
/// use cowbell_rules::Rules;
///
/// let rules = Rules::default();
/// let mut computer = Computer::with_coach(Coach::new(rules)?, Level::Normal, Dice::from_seed(1));
/// let mut game = Game::new(Setup::new(rules, Mode::Solo), &mut Dice::from_seed(2))?;
/// while let Some(action) = computer.choose(&game.view(0)) {
///     game.play(0, action)?;
/// }
/// assert!(game.view(0).own().found);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Computer {
    level: Level,
    coach: Coach,
    dice: Dice,
}

impl Computer {
    /// A player of this level, which thinks within the coach's budget.
    pub fn with_coach(coach: Coach, level: Level, dice: Dice) -> Self {
        Self { level, coach, dice }
    }

    /// Its move, if the game waits for one. The view is all that it knows.
    pub fn choose(&mut self, view: &View) -> Option<Move> {
        if view.own().may_hide {
            return Some(Move::Hide(self.dice.secret(&view.setup.rules)));
        }
        if !view.own().may_guess {
            return None;
        }
        match view.setup.rules {
            Rules::Codes(rules) => self.choose_code(&rules, view),
            Rules::Numbers(_) => Some(Guess::Number(self.choose_number(view.open_range?))),
        }
        .map(Move::Guess)
    }

    fn choose_code(&mut self, rules: &CodeRules, view: &View) -> Option<Guess> {
        let clues = &view.clues[..];
        let must_win =
            |coach: &mut Coach| view.rival().is_some_and(|it| coach.is_forced(&it, clues.len()));
        let remembered = match self.level {
            Level::Easy => &clues[clues.len().saturating_sub(EASY_MEMORY)..],
            Level::Normal => clues,
            // When only a win can help, any secret that fits is as good as another.
            Level::Perfect if must_win(&mut self.coach) => clues,
            Level::Perfect => return self.perfect_code(rules, clues),
        };
        let mut fitting = self.coach.candidates(remembered, usize::MAX);
        fitting.retain(|&guess| clues.iter().all(|clue| clue.guess != guess));
        self.dice.pick(&fitting)
    }

    /// Solves a relabelled copy of the position. The guess is as good, and no secret is always slow.
    fn perfect_code(&mut self, rules: &CodeRules, clues: &[Clue]) -> Option<Guess> {
        let there = Relabelling::random(rules, &mut self.dice);
        let relabel = |clue: &Clue| {
            Some(Clue { guess: Guess::Code(there.apply(clue.guess.code()?)), ..*clue })
        };
        let clues: Vec<Clue> = clues.iter().map(relabel).collect::<Option<_>>()?;
        let (best, _) = self.coach.best_guess(&clues)?;
        Some(Guess::Code(there.inverse().apply(best.code()?)))
    }

    fn choose_number(&mut self, open: NumberRange) -> u64 {
        let others = open.count() - 1;
        let margin = match self.level {
            Level::Easy => 0,
            Level::Normal => others / 4,
            // A split is optimal if the tree of guesses on each side is full but for its last level.
            Level::Perfect => {
                let full = (1_u64 << open.count().ilog2()) - 1;
                (full / 2).max(others.saturating_sub(full))
            }
        };
        self.dice.between(open.low() + margin, open.high() - margin)
    }
}

/// A shuffle of places and of symbols that maps the set of secrets onto itself.
struct Relabelling {
    places: Vec<usize>,
    symbols: Vec<(Symbol, Symbol)>,
}

impl Relabelling {
    fn random(rules: &CodeRules, dice: &mut Dice) -> Self {
        let mut places: Vec<usize> = (0..rules.length()).collect();
        let mut images: Vec<Symbol> = rules.alphabet().symbols().collect();
        // Without leading zeros, the first place and the symbol 0 are like no other.
        let fixed = usize::from(rules.no_leading_zero());
        dice.shuffle(&mut places[fixed..]);
        dice.shuffle(&mut images[fixed..]);
        Self { places, symbols: rules.alphabet().symbols().zip(images).collect() }
    }

    fn inverse(&self) -> Self {
        let mut places = self.places.clone();
        for (to, &from) in self.places.iter().enumerate() {
            places[from] = to;
        }
        Self { places, symbols: self.symbols.iter().map(|&(from, to)| (to, from)).collect() }
    }

    fn apply(&self, code: Code) -> Code {
        let image =
            |symbol| self.symbols.iter().find(|(from, _)| *from == symbol).map(|&(_, to)| to);
        Code::new(self.places.iter().filter_map(|&place| image(code.symbols()[place])))
    }
}

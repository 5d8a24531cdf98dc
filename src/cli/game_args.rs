//! What `play`, `duel` and `bomb` share: seeds, secrets, names and saving.

use std::ffi::OsString;

use cowbell_game::{COMPUTER_SEAT, Dice, Game, Mode, Move, Name, Setup, SetupError};

use super::context::{Context, Done, Failure};
use crate::chance;
use crate::i18n::t;
use crate::store::SavedGame;
use crate::terminal::{Console, Journal, Series};

#[derive(clap::Args)]
pub struct GameArgs {
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "CODE")]
    secret: Option<OsString>,
    #[arg(long, value_name = "A,B")]
    players: Option<String>,
    #[arg(long)]
    pub no_save: bool,
}

impl GameArgs {
    pub fn players(&self, context: &Context) -> Done<Vec<Name>> {
        let mut names = Vec::new();
        for text in self.players.iter().flat_map(|list| list.split([',', '，', '、'])) {
            names.push(Name::among(text, &names).map_err(|error| context.refuse(error))?);
        }
        Ok(names)
    }

    /// Plays games of this setup until the player leaves.
    pub fn play(&self, setup: Setup, context: &Context) -> Done {
        let players = self.players(context)?;
        if !players.is_empty() && setup.mode.has_one_person() {
            return Err(Failure::Usage(t!(context.lang, "players-need-friend")));
        }
        let setup =
            Setup { seats: if players.is_empty() { setup.seats } else { players.len() }, ..setup };
        let mut dice = self.dice();
        let game = match &self.secret {
            Some(secret) => {
                let text = context.decode(secret, |text| setup.rules.read_secret(text).is_ok())?;
                with_secret(setup, &text)
            }
            None => Game::new(setup, &mut dice),
        };
        let game = game.map_err(|error| context.refuse(error))?;
        let counted = self.secret.is_none() && setup.mode.has_one_person();
        self.run(SavedGame::new(game, Series::own_seat(&setup), players, counted), dice, context)
    }

    pub fn resume(&self, saved: SavedGame, context: &Context) -> Done {
        self.run(saved, self.dice(), context)
    }

    fn dice(&self) -> Dice {
        self.seed.map_or_else(chance::dice, Dice::from_seed)
    }

    fn run(&self, saved: SavedGame, dice: Dice, context: &Context) -> Done {
        let journal = Journal::new((!self.no_save).then(|| context.folder.clone()));
        Ok(Series::new(Console::new(context.lang, context.json), journal, dice, saved).run()?)
    }
}

/// A game whose secret is set, be it the host's or that of the computer's seat.
fn with_secret(setup: Setup, text: &str) -> Result<Game, SetupError> {
    let secret = setup.rules.read_secret(text).map_err(SetupError::Secret)?;
    let mut game = Game::with_secret(setup, secret)?;
    if let Mode::Computer { .. } = setup.mode {
        // A legal secret from a seat that has yet to hide one is never refused.
        _ = game.play(COMPUTER_SEAT, Move::Hide(secret));
    }
    Ok(game)
}

//! What `play`, `duel` and `bomb` share: seeds, secrets, names and saving.

use std::ffi::OsString;

use cowbell_game::{Name, Setup};
use cowbell_middle::SavedGame;
use cowbell_middle::play::{FirstGame, Series};
use cowbell_middle::saved::ChallengeCode;

use super::context::{Context, Done};
use crate::terminal::play::Play;

#[derive(clap::Args)]
pub struct GameArgs {
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "CODE")]
    secret: Option<OsString>,
    #[arg(long, value_name = "A,B")]
    players: Option<String>,
    #[arg(long)]
    no_save: bool,
}

impl GameArgs {
    /// Plays games of this setup until the player leaves.
    pub fn play(&self, setup: Setup, context: &Context) -> Done {
        self.run(self.begin(setup, context)?, context)
    }

    pub fn begin(&self, setup: Setup, context: &Context) -> Done<Series> {
        let mut players = Vec::new();
        for text in self.players.iter().flat_map(|list| list.split([',', '，', '、'])) {
            players.push(Name::among(text, &players).map_err(|error| context.refuse(error))?);
        }
        let decode = |secret| context.decode(secret);
        let secret = self.secret.as_deref().map(decode).transpose()?;
        let opening = FirstGame { setup, players, secret };
        context.answer(Series::begin(opening, self.seed, &context.host))
    }

    pub fn resume(&self, saved: SavedGame, context: &Context) -> Series {
        Series::resume(saved, self.seed, &context.host)
    }

    pub fn take_up(&self, challenge: &ChallengeCode, context: &Context) -> Done {
        let series = Series::of_challenge(challenge, self.seed, &context.host);
        self.run(context.answer(series)?, context)
    }

    pub fn run(&self, series: Series, context: &Context) -> Done {
        Ok(Play::new(context.console(), series, &context.host, !self.no_save).run()?)
    }
}

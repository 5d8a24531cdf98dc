//! The flags that choose the rules.

use cowbell_rules::{Preset, Rules, Settings};
use cowbell_words::{Wording, t};

use super::context::{Context, Done};
use crate::terminal::ui::layout::warn;

#[derive(clap::Args)]
#[command(next_help_heading = "rules")]
pub struct RuleArgs {
    #[arg(long, value_name = "NAME")]
    pub game: Option<Preset>,
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    #[arg(long, value_name = "SET")]
    alphabet: Option<String>,
    #[arg(long, overrides_with = "no_repeats")]
    repeats: bool,
    #[arg(long)]
    no_repeats: bool,
    #[arg(long)]
    no_leading_zero: bool,
    #[arg(long)]
    free_guesses: bool,
    #[arg(long, value_name = "LO-HI", allow_hyphen_values = true)]
    range: Option<String>,
}

impl RuleArgs {
    pub fn settings(&self) -> Settings {
        Settings {
            game: self.game.unwrap_or_default(),
            length: self.length,
            alphabet: self.alphabet.clone(),
            repeats: (self.repeats || self.no_repeats).then_some(self.repeats),
            no_leading_zero: self.no_leading_zero,
            free_guesses: self.free_guesses,
            range: self.range.clone(),
        }
    }

    pub fn is_given(&self) -> bool {
        self.game.is_some() || self.settings() != Settings::default()
    }

    /// A saved game has rules of its own. Says so if these flags ask for others.
    pub fn warn_if_overruled(&self, saved: Rules, context: &Context) {
        if self.is_given() && self.settings().rules() != Ok(saved) {
            warn(&t!(context.lang, "rules-overruled", rules = saved.text(context.lang)));
        }
    }

    pub fn rules(&self, context: &Context) -> Done<Rules> {
        self.settings().rules().map_err(|error| context.refuse(error))
    }
}

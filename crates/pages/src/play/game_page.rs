//! What a visitor's own game, a room and a challenge each add to a scene.

use cowbell_middle::Result;
use cowbell_middle::history::stats::RulesStats;
use cowbell_middle::play::hints::Teaching;
use maud::Markup;

use crate::Fields;

#[derive(Default)]
pub struct GamePage<'a> {
    /// The game's id in the history.
    pub id: &'a str,
    /// Where its moves are sent.
    pub action: String,
    /// Sent with every move.
    pub hidden: Fields,
    pub hint: Option<&'a Result<Teaching>>,
    /// Whether no move is taken for now, although the game isn't over.
    pub is_paused: bool,
    /// Shown above the rows.
    pub lead: Markup,
    /// Shown under the empty board.
    pub intro: Markup,
    /// Choices for the menu.
    pub menu: Markup,
    /// Shown at the end of the result.
    pub after: Markup,
    /// The result's main button.
    pub next: Markup,
    /// The player's results in games like this one.
    pub spread: Option<&'a RulesStats>,
    /// The address at which others can play such a game.
    pub link: Option<String>,
}

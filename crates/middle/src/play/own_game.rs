//! One person's game on a page, alone or against the computer. Nothing is kept between requests
//! but the saved game, and any number of tabs may show it.

use cowbell_game::{Game, Setup};

use super::hints::{self, Teaching};
use super::moves::{MoveRequest, Played};
use super::opponent::Opponent;
use super::{Scene, daily};
use crate::saved::ChallengeCode;
use crate::store::Filter;
use crate::{Error, Growth, Host, Result, SavedGame, Summary, token};

/// The first page offers to resume one of the latest so many unfinished games.
const RESUMABLE: usize = 50;

/// What a new game is to be.
#[derive(Clone)]
pub enum Start {
    Setup(Setup),
    /// The same, with "Check my guess" on.
    Checked(Setup),
    Challenge(ChallengeCode),
}

pub enum Opened {
    /// A game that is ready for its first move. Only that move saves a game, with a secret of its
    /// own, so looking at a page writes nothing.
    Fresh(Box<OwnGameView>),
    /// The id of the daily or the challenge, which the player has already begun.
    Saved(String),
}

/// All that a page may know about the game.
pub struct OwnGameView {
    pub id: String,
    pub scene: Scene,
    /// The hint that this turn has asked for.
    pub hint: Option<Result<Teaching>>,
    /// The code that the player came with, if the game is a challenge in a link.
    pub code: Option<ChallengeCode>,
    /// What "Play again" starts, once the game is over.
    pub next: Option<Setup>,
    /// Whether that game is played the same way.
    pub has_rematch: bool,
    /// Its line in the history, once it is over and has counted.
    pub counted: Option<Summary>,
}

impl OwnGameView {
    fn of(saved: &SavedGame, host: &impl Host) -> Self {
        // An imported game of several people has nobody here to play the other seats.
        let has_next = saved.game.is_over() && saved.kind().has_one_person();
        Self {
            id: saved.id.clone(),
            scene: saved.scene(saved.seat),
            hint: hints::current(host, saved, saved.seat).transpose(),
            code: saved.code().cloned(),
            next: has_next.then(|| saved.next_setup()),
            has_rematch: saved.has_rematch(),
            counted: (saved.game.is_over() && saved.counted).then(|| saved.summary()),
        }
    }
}

impl Start {
    fn game(&self, host: &impl Host) -> Result<SavedGame> {
        let setup = match self {
            Self::Setup(setup) | Self::Checked(setup) => *setup,
            Self::Challenge(code) => return SavedGame::of_challenge(code, host),
        };
        let game = Game::new(setup, &mut host.dice())?;
        let mut saved = SavedGame::on_one_device(game, Vec::new(), host);
        saved.counted &= daily::is_first_try(host, &setup)?;
        if matches!(self, Self::Checked(_)) {
            saved.check_guesses(true)?;
        }
        Ok(saved)
    }
}

pub fn open(host: &impl Host, start: &Start) -> Result<Opened> {
    let fresh = start.game(host)?;
    Ok(match fresh.already_begun(host)? {
        Some(begun) => Opened::Saved(begun.id),
        None => Opened::Fresh(OwnGameView::of(&fresh, host).into()),
    })
}

/// The game as it stands. If it was left on the computer's turn, the computer moves now.
pub fn resume(host: &impl Host, id: &str) -> Result<OwnGameView> {
    loop {
        let mut saved = SavedGame::load(host, id)?.ok_or(Error::NotFound)?;
        if !Opponent::is_due(&saved.game) || play_and_save(host, &mut saved, None)? {
            return Ok(OwnGameView::of(&saved, host));
        }
    }
}

/// The latest game that a page could go on with: any, or one with the rules and the mode of `like`.
pub fn last_unfinished(host: &impl Host, like: Option<&Setup>) -> Result<Option<Summary>> {
    let is_playable = |game: &Summary| {
        game.kind.has_one_person()
            && like.is_none_or(|it| (it.rules, it.mode.kind()) == (game.rules, game.kind))
    };
    host.read(|store| Ok(store.latest(Filter::Unfinished, RESUMABLE, &is_playable)?))
}

/// Makes a move, and returns the id of the game that has it. A first move comes with its `start`.
pub fn play(
    host: &impl Host,
    id: &str,
    start: Option<Result<Start>>,
    request: &MoveRequest,
) -> Result<String> {
    // If another request saves the game first, this one is tried again on the newer game.
    loop {
        let (mut saved, request) = match (SavedGame::load(host, id)?, &start) {
            (Some(saved), _) => (saved, request.clone()),
            (None, Some(start)) if token::is_game_id(id) => {
                begin(host, id, &start.clone()?, request)?
            }
            (None, _) => return Err(Error::NotFound),
        };
        if play_and_save(host, &mut saved, Some(&request))? {
            return Ok(saved.id);
        }
    }
}

/// The game that a first move goes to: a daily that another tab has under way, or else a new one.
fn begin(
    host: &impl Host,
    id: &str,
    start: &Start,
    request: &MoveRequest,
) -> Result<(SavedGame, MoveRequest)> {
    let fresh = start.game(host)?;
    if fresh.challenge.is_some() && fresh.id != id {
        return Err(Error::Malformed);
    }
    Ok(match fresh.already_begun(host)?.filter(|begun| !begun.game.is_over()) {
        Some(begun) => {
            let request = request.joining(&begun.game, begun.seat, &mut host.dice())?;
            (begun, request)
        }
        None => (SavedGame { id: id.into(), ..fresh }, request.clone()),
    })
}

/// Plays the request and the computer's answer. Returns `false` if the stored game has changed
/// meanwhile, so that nothing was saved.
fn play_and_save(
    host: &impl Host,
    saved: &mut SavedGame,
    request: Option<&MoveRequest>,
) -> Result<bool> {
    let (setup, mut dice) = (*saved.game.setup(), host.dice());
    let mut play = |saved: &mut SavedGame| -> Result<bool> {
        let played = request.map(|it| saved.play(saved.seat, it, &mut dice)).transpose()?;
        Ok(played.is_some_and(|played| played != Played::Nothing))
    };
    let has_changed = match Opponent::work(&setup) {
        Some(work) => {
            let mut opponent = Opponent::new(host, &setup, host.dice());
            host.think(work, |_| -> Result<bool> {
                let mut has_changed = play(saved)?;
                while opponent.play(&mut saved.game)?.is_some() {
                    has_changed = true;
                }
                Ok(has_changed)
            })??
        }
        None => play(saved)?,
    };
    match saved.stored_moves {
        Some(_) if !has_changed => return Ok(true),
        Some(_) => {}
        None => host.allow(Growth::Games(1))?,
    }
    saved.save_unless_changed(host)
}

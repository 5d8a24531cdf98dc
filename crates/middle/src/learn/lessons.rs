//! The path of lessons, and how far a player has come along it.

use cowbell_game::Dice;
use cowbell_reason::exercise::{Answer, Exercise, Topic};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::notes::{self, Note};
use crate::store::NoteKind;
use crate::{Error, Growth, Host, Result, Work};

/// A finished lesson, as stores and export files hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    /// The topic's name.
    pub lesson: String,
    pub at: Timestamp,
}

impl Note for Finished {
    const KIND: NoteKind = NoteKind::Lesson;

    fn key(&self) -> String {
        self.lesson.clone()
    }
}

/// The lessons that a player has finished. They can be taken in any order.
pub struct Path {
    finished: Vec<Topic>,
}

impl Path {
    pub fn load(host: &impl Host) -> Result<Self> {
        let notes = notes::all::<Finished>(host)?.unwrap_or_default();
        Ok(Self { finished: notes.iter().filter_map(|it| Topic::named(&it.lesson)).collect() })
    }

    pub fn has_finished(&self, topic: Topic) -> bool {
        self.finished.contains(&topic)
    }

    /// The first lesson that isn't finished. `None` once only the closing game is left.
    pub fn next(&self) -> Option<Topic> {
        Topic::ALL.into_iter().find(|&topic| !self.has_finished(topic))
    }
}

/// Whether the player has neither played a game nor finished a lesson.
pub fn is_newcomer(host: &impl Host) -> Result<bool> {
    let has_played = host.read(|store| Ok(!store.newest(0, 1)?.is_empty()))?;
    Ok(!has_played && Path::load(host)?.finished.is_empty())
}

/// Names one exercise, so that a link can bring it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub topic: Topic,
    /// Which of the lesson's exercises, counted from 0.
    pub stage: usize,
    pub seed: u32,
}

impl Place {
    /// A new exercise.
    pub fn fresh(host: &impl Host, topic: Topic, stage: usize) -> Self {
        Self { topic, stage, seed: host.dice().roll() as u32 }
    }

    pub fn is_last(self) -> bool {
        self.stage + 1 == self.topic.exercises()
    }

    pub fn exercise(self, host: &impl Host) -> Result<Exercise> {
        let mut dice = Dice::from_seed(self.seed.into());
        let draw = |_| Exercise::draw(self.topic, self.stage, &mut dice);
        host.think(Work::Move, draw)?.ok_or(Error::NotFound)
    }

    /// The right answer to a lesson's last exercise finishes it. No other answer leaves a trace.
    pub fn record(self, host: &impl Host, exercise: &Exercise, answer: Answer) -> Result<()> {
        let finishes = self.is_last() && exercise.mistake(answer).is_none();
        if !finishes || Path::load(host)?.has_finished(self.topic) {
            return Ok(());
        }
        host.allow(Growth::Games(1))?;
        notes::put(host, &[Finished { lesson: self.topic.name().into(), at: host.now() }])
    }
}

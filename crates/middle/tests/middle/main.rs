mod cancelling;
mod challenges;
mod daily;
mod guess_check;
mod lessons;
mod policy;
mod rooms;
mod transfer;

use cowbell_game::{Dice, Mode, Setup};
use cowbell_middle::history::stats::Stats;
use cowbell_middle::history::{self, Export, Import, Imported};
use cowbell_middle::play::moves::{Input, Intent, MoveRequest};
use cowbell_middle::play::own_game::{self, Opened, OwnGameView, Start};
use cowbell_middle::play::{FirstGame, Series};
use cowbell_middle::store::MemoryStore;
use cowbell_middle::{Local, Result, SavedGame, Summary};
use cowbell_rules::Rules;
use jiff::civil::{Date, date};
use jiff::{SignedDuration, Timestamp};

type Device = Local<MemoryStore>;

const TODAY: Date = date(2026, 12, 25);
/// Today's daily in 1A2B.
const SECRET: &str = "1243";

fn device(seed: u64) -> Device {
    Local::new(MemoryStore::default(), Timestamp::UNIX_EPOCH, Dice::from_seed(seed))
}

fn wait(device: &Device, seconds: i64) {
    device.time.set(device.time.get() + SignedDuration::from_secs(seconds));
}

fn daily() -> Setup {
    Setup::new(Rules::default(), Mode::Daily { date: TODAY })
}

/// A page that knows only what it was last sent.
#[derive(Clone)]
struct Tab<'a> {
    device: &'a Device,
    id: String,
    setup: Setup,
    step: usize,
}

impl<'a> Tab<'a> {
    fn open(device: &'a Device, setup: Setup) -> Self {
        let game = match own_game::open(device, &Start::Setup(setup)).unwrap() {
            Opened::Fresh(game) => *game,
            Opened::Saved(id) => own_game::resume(device, &id).unwrap(),
        };
        Self { device, step: game.scene.step, id: game.id, setup }
    }

    fn send(&mut self, intent: Intent) -> Result<SavedGame> {
        wait(self.device, 1);
        let request = MoveRequest::from_page(self.step, intent);
        self.id =
            own_game::play(self.device, &self.id, Some(Ok(Start::Setup(self.setup))), &request)?;
        self.step = self.view().scene.step;
        Ok(load(self.device, &self.id))
    }

    fn view(&self) -> OwnGameView {
        own_game::resume(self.device, &self.id).unwrap()
    }

    fn guess(&mut self, codes: &str) -> SavedGame {
        let sent = codes.split(' ').map(|code| self.send(Intent::Guess(code.into())).unwrap());
        sent.reduce(|_, last| last).unwrap()
    }
}

fn load(device: &Device, id: &str) -> SavedGame {
    SavedGame::load(device, id).unwrap().unwrap()
}

fn series(device: &Device, setup: Setup) -> Series {
    let first = FirstGame { setup, players: Vec::new(), secret: None };
    Series::begin(first, None, device).unwrap()
}

/// Types lines at the keyboard, each for the seat that is awaited.
fn type_in(device: &Device, series: &mut Series, lines: &str) {
    for line in lines.split(' ') {
        wait(device, 1);
        let seat = series.saved.game.next_seat().unwrap();
        series.play(seat, &MoveRequest::from_line(line, Input::Pipe), device).unwrap();
        series.saved.save(device).unwrap();
    }
}

/// Newest first.
fn games(device: &Device) -> Vec<Summary> {
    history::page(device, 0, usize::MAX).unwrap().games.into_iter().flatten().collect()
}

fn stats(device: &Device) -> Stats {
    Stats::gather(device, TODAY).unwrap()
}

fn export(device: &Device) -> String {
    let mut export = Export::of_all();
    std::iter::from_fn(|| export.next_piece(device).unwrap()).collect()
}

fn import(device: &Device, file: &str) -> Imported {
    Import::read(file.as_bytes()).unwrap().merge(device).unwrap()
}

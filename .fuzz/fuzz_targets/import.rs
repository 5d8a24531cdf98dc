//! Any file is refused, or imports into a history whose own export can be read.

#![no_main]

use cowbell_game::Dice;
use cowbell_middle::Local;
use cowbell_middle::history::{Export, Import};
use cowbell_middle::store::MemoryStore;
use jiff::Timestamp;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(import) = Import::read(bytes) else { return };
    let host = Local::new(MemoryStore::default(), Timestamp::UNIX_EPOCH, Dice::from_seed(0));
    import.merge(&host).unwrap();
    let mut export = Export::of_all();
    let file: String = std::iter::from_fn(|| export.next_piece(&host).unwrap()).collect();
    assert!(export.damaged.is_empty() && Import::read(file.as_bytes()).is_ok());
});

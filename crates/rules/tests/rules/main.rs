mod clue_files;
mod pasted;
mod random_chats;
mod random_texts;
mod scoring;
mod settings;
mod typing;

use cowbell_rules::{Preset, Rules, Settings};

fn codes(length: usize, alphabet: &str, repeats: bool) -> Settings {
    Settings {
        length: Some(length),
        alphabet: Some(alphabet.into()),
        repeats: Some(repeats),
        ..Settings::default()
    }
}

fn numbers(range: &str) -> Rules {
    Settings { game: Preset::HighLow, range: Some(range.into()), ..Settings::default() }
        .rules()
        .unwrap()
}

fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}

//! Any text is refused, or gives legal clues that read the same when they are written plainly.

#![no_main]

use cowbell_rules::{PairOrder, Preset, Reader, Settings};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, text @ ..] = bytes else { return };
    let choice = usize::from(*choice);
    let custom = |length, alphabet: &str| Settings {
        length: Some(length),
        alphabet: Some(alphabet.into()),
        repeats: Some(true),
        ..Settings::default()
    };
    let customs = [custom(1, "0-9"), custom(2, "0-9"), custom(4, "0-9A-F"), custom(10, "A-Z")];
    let rules = [Preset::ALL.map(Preset::rules), customs.map(|it| it.rules().unwrap())].concat();
    let mut reader =
        Reader::new(rules[choice % 8]).with_pair_order(PairOrder::ALL.get(choice / 8 % 4).copied());
    reader.may_set_rules = choice >= 128;
    reader.may_be_garbled = text.len() % 2 == 1;
    let text = String::from_utf8_lossy(text);
    let Ok(mut transcript) = reader.read(&text) else { return };
    // Taking the first reading settles a question for good, so the questions come to an end.
    let mut answered = Vec::new();
    while let Some(question) = transcript.questions.first().filter(|_| answered.len() < 8) {
        let answer = (question.id, question.readings[0].clone());
        assert!(!answered.contains(&answer));
        reader.answer(answer.0, answer.1.clone());
        answered.push(answer);
        let Ok(next) = reader.read(&text) else { return };
        transcript = next;
    }
    let (rules, clues) = (transcript.reader.rules(), transcript.clues());
    for clue in &clues {
        assert_eq!(rules.check_guess(clue.guess), Ok(clue.guess));
        assert!(rules.replies().contains(&clue.reply));
    }
    let plain: String = clues.iter().map(|clue| format!("{clue}\n")).collect();
    let mut reader = Reader::new(rules);
    reader.is_typed = true;
    assert_eq!(reader.read(&plain).map(|it| it.clues()), Ok(clues));
});

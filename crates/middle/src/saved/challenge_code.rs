//! A whole challenge in a few characters: a version, then a checksum and the masked game in base 32.
//! docs/saved-games.md has the format.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use cowbell_game::{Game, Mode, Setup, SetupError};
use cowbell_rules::{Code, Guess, NumberRange, Rules, Secret, Settings, Symbol, normalize};
use data_encoding::{Encoding, Specification};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::ChallengeError;
use crate::token;

const VERSION: char = '1';
const CHECK_BYTES: usize = 4;
/// No code is longer.
const LONGEST: usize = 80;
const RADIX: u32 = Symbol::COUNT as u32;

static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let specification = Specification { symbols: token::DIGITS.into(), ..Specification::new() };
    specification.encoding().expect("there are 32 different digits")
});

/// The rules, the tries and the secret of a challenge. As text, the secret can't be read at a
/// glance, but anybody can decode it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ChallengeCode {
    rules: Rules,
    tries: Option<usize>,
    secret: Secret,
    /// Makes two challenges with the same secret differ.
    salt: u16,
}

impl ChallengeCode {
    pub fn new(
        rules: Rules,
        tries: Option<usize>,
        secret: Secret,
        salt: u16,
    ) -> Result<Self, SetupError> {
        let code = Self { rules, tries, secret, salt };
        code.game().map(|_| code)
    }

    pub fn setup(&self) -> Setup {
        Setup { tries: self.tries, ..Setup::new(self.rules, Mode::Solo) }
    }

    pub(crate) fn game(&self) -> Result<Game, SetupError> {
        Game::with_secret(self.setup(), self.secret)
    }

    /// The id of a player's first game of this challenge. Any other game of it is a replay.
    pub(crate) fn game_id(&self) -> String {
        token::derived_game_id(self.to_string())
    }

    /// Reads a code, or finds it in a link or a whole message by its checksum.
    pub fn find(text: &str) -> Result<Self, ChallengeError> {
        let text = normalize(text).to_ascii_lowercase().replace("%3d", "=");
        let words = text.split(|it: char| !it.is_ascii_alphanumeric());
        let last = text.rsplit("code=").next().unwrap_or_default();
        match words.map(str::parse).find(Result::is_ok) {
            Some(found) => found,
            None if text.contains("/challenges/") => Err(ChallengeError::OnAServer),
            None => last.replace([' ', '-', '\n'], "").parse(),
        }
    }

    /// The salt, the tries, and the game. The game's first number is 0 for higher/lower, and
    /// otherwise holds the length and three flags.
    fn numbers(&self) -> Vec<u64> {
        let game = match (self.rules, self.secret) {
            (Rules::Codes(codes), Guess::Code(secret)) => {
                let flags = [codes.secrets_repeat(), codes.no_leading_zero(), codes.free_guesses()];
                let shape =
                    flags.iter().fold(codes.length() as u64, |it, &on| 2 * it + u64::from(on));
                let alphabet = codes.alphabet().symbols().map(|it| 1 << it.value()).sum();
                let digits = secret.symbols().iter().map(|it| it.value() as u64);
                [shape, alphabet, digits.fold(0, |it, digit| it * u64::from(RADIX) + digit)]
                    .to_vec()
            }
            (Rules::Numbers(range), Guess::Number(secret)) => {
                [0, range.low(), range.high(), secret].to_vec()
            }
            _ => unreachable!("`new` has checked the secret"),
        };
        [vec![self.salt.into(), self.tries.unwrap_or(0) as u64], game].concat()
    }

    fn of_numbers(numbers: &[u64]) -> Option<Self> {
        let (&[salt, tries], game) = numbers.split_first_chunk()?;
        let (rules, secret) = match *game {
            [0, low, high, secret] => {
                (Rules::Numbers(NumberRange::new(low, high).ok()?), Guess::Number(secret))
            }
            [shape, alphabet, secret] => {
                let symbols = (0..RADIX).filter(|value| alphabet >> value & 1 == 1);
                let length = usize::try_from(shape >> 3).ok()?;
                let settings = Settings {
                    length: Some(length),
                    alphabet: symbols.map(|value| char::from_digit(value, RADIX)).collect(),
                    repeats: Some(shape & 4 != 0),
                    no_leading_zero: shape & 2 != 0,
                    free_guesses: shape & 1 != 0,
                    ..Settings::default()
                };
                let rules = settings.rules().ok()?;
                let symbol = |place| {
                    let value = secret / u64::from(RADIX).pow(place) % u64::from(RADIX);
                    Symbol::from_char(char::from_digit(value as u32, RADIX)?.to_ascii_uppercase())
                };
                let symbols: Option<Vec<Symbol>> = (0..length as u32).rev().map(symbol).collect();
                (rules, Guess::Code(Code::new(symbols?)))
            }
            _ => return None,
        };
        let tries = Some(usize::try_from(tries).ok()?).filter(|&tries| tries > 0);
        Self::new(rules, tries, secret, salt.try_into().ok()?).ok()
    }
}

fn pack(numbers: &[u64]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &number in numbers {
        leb128::write::unsigned(&mut bytes, number).expect("a vector takes any number of bytes");
    }
    bytes
}

fn unpack(mut bytes: &[u8]) -> Vec<u64> {
    std::iter::from_fn(|| leb128::read::unsigned(&mut bytes).ok()).collect()
}

/// Masks or unmasks `bytes`. The checksum is the key, so any change to the game changes the whole
/// code.
fn mask(check: &[u8], bytes: &[u8]) -> Vec<u8> {
    let key = (0..=u8::MAX).flat_map(|block| Sha256::digest([check, &[block]].concat()));
    bytes.iter().zip(key).map(|(byte, key)| byte ^ key).collect()
}

impl fmt::Display for ChallengeCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = pack(&self.numbers());
        let check = &Sha256::digest(&game)[..CHECK_BYTES];
        write!(f, "{VERSION}{}", BASE32.encode(&[check, &mask(check, &game)].concat()))
    }
}

impl FromStr for ChallengeCode {
    type Err = ChallengeError;

    fn from_str(text: &str) -> Result<Self, ChallengeError> {
        let text = text.replace('o', "0").replace(['i', 'l'], "1");
        let is_digits = text.chars().all(|it| token::DIGITS.contains(it));
        if !is_digits || !(2 * CHECK_BYTES + 1..=LONGEST).contains(&text.len()) {
            return Err(ChallengeError::Garbled);
        }
        if text.starts_with(|it: char| it.is_ascii_digit() && it > VERSION) {
            return Err(ChallengeError::Newer);
        }
        let bytes = BASE32.decode(&text.as_bytes()[1..]).map_err(|_| ChallengeError::Garbled)?;
        let (check, masked) = bytes.split_at(CHECK_BYTES);
        // Writing the game out again verifies the checksum, and refuses other spellings of it.
        let code = Self::of_numbers(&unpack(&mask(check, masked)));
        code.filter(|code| code.to_string() == text).ok_or(ChallengeError::Garbled)
    }
}

impl From<ChallengeCode> for String {
    fn from(code: ChallengeCode) -> Self {
        code.to_string()
    }
}

impl TryFrom<String> for ChallengeCode {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse().map_err(|_| "not a challenge's code")
    }
}

//! Between bytes and text. A terminal uses the locale's encoding, and a file's is detected.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::sync::LazyLock;

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use cowbell_words::Lang;
use encoding_rs::{BIG5, Encoding, GB18030, GBK, UTF_8};

use super::windows::{self, Stream};

/// The locale's encoding, if it is Big5 or GBK.
static LEGACY: LazyLock<Option<&Encoding>> = LazyLock::new(|| {
    let mut locales =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locale = locales.find(|locale| !locale.is_empty())?.to_lowercase();
    let known = [(".big5", BIG5), (".gb18030", GB18030), (".gb", GBK)];
    known.into_iter().find(|(name, _)| locale.contains(name)).map(|(_, encoding)| encoding)
});

/// The same for one standard stream. A Windows console takes only Unicode, whatever the locale says.
pub fn legacy_of(stream: Stream) -> Option<&'static Encoding> {
    LEGACY.filter(|_| !windows::is_console(stream))
}

/// Decodes an argument. `None` if it isn't in the locale's encoding. Windows passes Unicode.
pub fn decode_argument(argument: &OsStr) -> Option<String> {
    decode(argument.as_encoded_bytes(), LEGACY.filter(|_| !cfg!(windows)))
}

/// The same for a line of standard input.
pub fn decode_typed(bytes: &[u8]) -> Option<String> {
    decode(bytes, legacy_of(Stream::In))
}

fn decode(bytes: &[u8], legacy: Option<&'static Encoding>) -> Option<String> {
    let encoding = legacy.unwrap_or(UTF_8);
    encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
}

/// Decodes a file, and says whether its encoding is only a guess. The player's language helps to
/// tell Big5 from GBK, and a byte order mark outranks the guess.
pub fn decode_file(bytes: &[u8], lang: Lang) -> (String, bool) {
    let region: Option<&[u8]> = match lang {
        Lang::Traditional => Some(b"tw"),
        Lang::Simplified => Some(b"cn"),
        Lang::English => None,
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(region, Utf8Detection::Allow).decode(bytes);
    (text.into(), encoding.output_encoding() != UTF_8)
}

/// Colour codes are dropped where colour is off.
pub fn write_out(text: &str) -> io::Result<()> {
    write(io::stdout().lock(), legacy_of(Stream::Out), text)
}

pub fn write_err(text: &str) -> io::Result<()> {
    write(io::stderr().lock(), legacy_of(Stream::Err), text)
}

fn write(
    mut out: impl RawStream + AsLockedWrite,
    legacy: Option<&'static Encoding>,
    text: &str,
) -> io::Result<()> {
    let Some(encoding) = legacy else {
        let mut out = AutoStream::auto(out);
        return out.write_all(text.as_bytes()).and_then(|()| out.flush());
    };
    let text = match AutoStream::choice(&out) {
        ColorChoice::Never => anstream::adapter::strip_str(text).to_string(),
        _ => text.into(),
    };
    out.write_all(&encode(encoding, &text)).and_then(|()| out.flush())
}

/// A character that the encoding lacks becomes a similar one, or a question mark.
fn encode(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    let exactly = |character: char| {
        let text = character.to_string();
        let (bytes, _, is_lacking) = encoding.encode(&text);
        (!is_lacking).then(|| bytes.into_owned())
    };
    let stand_in = |character| match character {
        '🟢' => '●',
        '🔶' => '○',
        '⬜' => '□',
        _ => '?',
    };
    text.chars().flat_map(|it| exactly(it).or_else(|| exactly(stand_in(it)))).flatten().collect()
}

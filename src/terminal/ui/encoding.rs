//! Writing in the encoding that the locale names, where that is Big5 or GBK.

use std::io::{self, Write};
use std::sync::LazyLock;

use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};
use encoding_rs::{BIG5, Encoding, GB18030, GBK};

/// The locale's encoding, if it is Big5 or GBK.
pub static LEGACY: LazyLock<Option<&Encoding>> = LazyLock::new(|| {
    let mut locales =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locale = locales.find(|locale| !locale.is_empty())?.to_lowercase();
    let known = [(".big5", BIG5), (".gb18030", GB18030), (".gb", GBK)];
    known.into_iter().find(|(name, _)| locale.contains(name)).map(|(_, encoding)| encoding)
});

/// Colour codes are dropped where colour is off.
pub fn write(mut out: impl RawStream + AsLockedWrite, text: &str) -> io::Result<()> {
    let Some(encoding) = *LEGACY else {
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

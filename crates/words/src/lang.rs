//! The languages, and looking a message up in one.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// A message in a language: `t!(lang, "end-won", guesses = 5)`.
#[macro_export]
macro_rules! t {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.message($key, &[$((stringify!($name), $crate::Argument::to_fluent(&$value))),*])
    };
}

/// Defines [`SOURCES`]. The static site leaves out the `native` files, which only the terminal and
/// the server use.
macro_rules! sources {
    (shared: $($shared:literal),+; native: $($native:literal),+) => {
        const FILES: usize = [$($shared),+, $($native),+].len();

        /// The text of each file in each language.
        static SOURCES: [[&str; 3]; FILES] = [
            $(sources!($shared)),+,
            $(if cfg!(target_family = "wasm") { [""; 3] } else { sources!($native) }),+
        ];
    };
    ($file:literal) => {
        [
            include_str!(concat!("../locales/en/", $file, ".ftl")),
            include_str!(concat!("../locales/zh-TW/", $file, ".ftl")),
            include_str!(concat!("../locales/zh-CN/", $file, ".ftl")),
        ]
    };
}

// A file is parsed only when those before it lack a message, so the most used come first.
sources!(
    shared: "common", "play", "web", "lessons", "learn", "helper", "history", "challenge", "errors";
    native: "terminal/usage", "terminal/play", "terminal/learn", "terminal/helper",
        "terminal/history", "terminal/challenge", "terminal/solver", "terminal/judge",
        "terminal/serve", "server/room", "server/challenge"
);

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    English,
    Traditional,
    Simplified,
}

/// Something that can be said in any of the languages.
pub trait Wording {
    fn text(&self, lang: Lang) -> String;
}

impl<F: Fn(Lang) -> String> Wording for F {
    fn text(&self, lang: Lang) -> String {
        self(lang)
    }
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::English, Self::Traditional, Self::Simplified];

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Traditional => "zh-TW",
            Self::Simplified => "zh-CN",
        }
    }

    /// Its name, for those who read it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Traditional => "繁體中文",
            Self::Simplified => "简体中文",
        }
    }

    /// Reads a language tag or a POSIX locale. A script, as in `zh-Hans-HK`, overrides the region.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.trim().split(['-', '_', '.', '@']).collect();
        let has = |names: &[&str]| parts.iter().any(|part| names.contains(part));
        match parts[0] {
            "en" => Some(Self::English),
            "zh" if !has(&["hans"]) && has(&["hant", "tw", "hk", "mo"]) => Some(Self::Traditional),
            "zh" => Some(Self::Simplified),
            _ => None,
        }
    }

    /// All its messages, in Fluent.
    pub fn sources(self) -> [&'static str; FILES] {
        SOURCES.map(|file| file[self as usize])
    }

    fn bundle(self, file: usize) -> &'static Bundle {
        static BUNDLES: [[OnceLock<Bundle>; FILES]; 3] =
            [const { [const { OnceLock::new() }; FILES] }; 3];
        BUNDLES[self as usize][file].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            // Fluent's bidirectional isolation marks would show up in terminals and pipes.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(SOURCES[file][self as usize].to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            bundle
        })
    }

    /// Use [`t!`]. A missing message or argument fails any test that meets it.
    pub fn message(self, key: &str, arguments: &[(&str, FluentValue)]) -> String {
        let mut bundles = (0..FILES).map(|file| self.bundle(file));
        let found = bundles.find_map(|bundle| Some((bundle, bundle.get_message(key)?.value()?)));
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = found
            .map(|(bundle, pattern)| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.map_or_else(|| key.to_owned(), String::from)
    }

    fn join<T: ToString>(self, key: &str, items: impl IntoIterator<Item = T>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        items.join(&t!(self, key))
    }

    pub fn list<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        self.join("between-items", items)
    }

    pub fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        self.join("between-sentences", sentences)
    }

    /// The parts of a title, or of a line in a list.
    pub fn parts(self, parts: impl IntoIterator<Item = String>) -> String {
        self.join("between-parts", parts)
    }
}

/// A value for a message. A count goes in as a number, so that the message can choose a plural.
pub trait Argument {
    fn to_fluent(&self) -> FluentValue<'static>;
}

impl<T: ToString + ?Sized> Argument for T {
    fn to_fluent(&self) -> FluentValue<'static> {
        // Fluent's numbers are floats, which would spoil 0941 and numbers of 18 digits.
        let text = self.to_string();
        match text.parse::<u32>() {
            Ok(count) if count.to_string() == text => count.into(),
            _ => text.into(),
        }
    }
}

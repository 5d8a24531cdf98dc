//! The messages, against each other and against the code of every crate that says them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use cowbell_words::{Lang, t};
use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse;

/// Keys that the code puts together from one of these and a name.
const KEY_FAMILIES: [&str; 6] = ["preset-", "mode-", "goal-", "command-", "flag-", "about-"];

/// Each message's key, with the variables that it prints. Only some languages choose a plural.
fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    let source = lang.sources().concat();
    for entry in parse(&*source).expect("valid Fluent").body {
        let Entry::Message(message) = entry else { continue };
        let tree = format!("{:?}", message.value);
        let names = tree.split("Inline(VariableReference { id: Identifier { name: \"").skip(1);
        let variables = names.map(|rest| rest.split('"').next().unwrap().to_owned()).collect();
        assert_eq!(
            messages.insert(message.id.name.to_owned(), variables),
            None,
            "{} twice",
            message.id.name
        );
    }
    messages
}

fn source_code(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        None if path.is_dir() && !path.ends_with("tests") => source_code(path),
        Some(kind) if kind == "rs" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn the_languages_have_the_same_messages_and_variables() {
    let english = messages(Lang::English);
    assert_eq!(english["end-won"], ["guesses".to_owned()].into());
    for lang in [Lang::Traditional, Lang::Simplified] {
        let translated = messages(lang);
        assert!(translated.keys().eq(english.keys()), "{lang:?}");
        for (key, variables) in translated {
            assert_eq!(variables, english[&key], "{lang:?} {key}");
        }
    }
}

#[test]
fn the_code_and_the_messages_name_the_same_keys() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = ["src", "crates"].map(|folder| source_code(&root.join(folder))).concat();
    let messages = messages(Lang::English);
    for key in
        messages.keys().filter(|key| !KEY_FAMILIES.iter().any(|family| key.starts_with(family)))
    {
        assert!(code.contains(&format!("\"{key}\"")), "{key} is never used");
    }
    let is_call = |&(at, _): &(usize, &str)| !code[..at].ends_with(char::is_alphanumeric);
    for (at, _) in code.match_indices("t!(").filter(is_call) {
        let key =
            code[at..].split_once(',').and_then(|(_, rest)| rest.trim_start().strip_prefix('"'));
        if let Some(key) = key.and_then(|rest| rest.split('"').next()) {
            assert!(messages.contains_key(key), "{key} has no message");
        }
    }
}

#[test]
fn the_static_site_needs_none_of_the_terminals_messages() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates");
    let code = source_code(&crates);
    let read = |folder| -> String {
        let files = fs::read_dir(crates.join("words/locales/en").join(folder)).unwrap();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    };
    let terminal = read("terminal");
    for (key, _) in terminal.lines().filter_map(|line| line.split_once(" =")) {
        assert!(!code.contains(&format!("\"{key}\"")), "{key}");
    }
    // The server's are named for the pages that only it has.
    let server = read("server");
    for (key, _) in server.lines().filter_map(|line| line.split_once(" =")) {
        assert!(["room-", "hosted-", "serve-"].iter().any(|it| key.starts_with(it)), "{key}");
    }
}

#[test]
fn each_region_has_its_own_words() {
    let pairs = [
        ("猜數字", "猜数字"),
        ("不重複", "不重复"),
        ("紀錄", "记录"),
        ("設定", "设置"),
        ("匯入", "导入"),
        ("放棄", "放弃"),
    ];
    let (taiwan, mainland) =
        (Lang::Traditional.sources().concat(), Lang::Simplified.sources().concat());
    for (traditional, simplified) in pairs {
        assert!(taiwan.contains(traditional) && !taiwan.contains(simplified), "{traditional}");
        assert!(mainland.contains(simplified) && !mainland.contains(traditional), "{simplified}");
    }
}

#[test]
fn locales() {
    for tag in ["zh-TW", "zh_TW.UTF-8", "zh_HK", "zh-Hant", "zh-Hant-CN", "ZH-mo"] {
        assert_eq!(Lang::from_tag(tag), Some(Lang::Traditional), "{tag}");
    }
    for tag in ["zh", "zh_CN.GBK", "zh-SG", "zh-Hans-HK"] {
        assert_eq!(Lang::from_tag(tag), Some(Lang::Simplified), "{tag}");
    }
    assert_eq!(["en_HK", "fr", ""].map(Lang::from_tag), [Some(Lang::English), None, None]);
}

#[test]
fn numbers_keep_their_digits_and_choose_a_plural() {
    let text = |guesses: &str| t!(Lang::English, "guess-count", guesses = guesses);
    assert_eq!(
        ["1", "2", "0941", "999999999999999999"].map(text),
        ["1 guess", "2 guesses", "0941 guesses", "999999999999999999 guesses"]
    );
}

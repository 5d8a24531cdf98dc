//! Advice for a program that can't be started as it was named.

use std::io;
use std::path::Path;

use cowbell_words::{Lang, Wording, harmless, t};

use crate::cli::context::{Context, Failure};
use crate::terminal::codes::WithCode;

pub fn cannot_start(path: &Path, error: &io::Error, context: &Context) -> Failure {
    let file = harmless(&path.to_string_lossy());
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let advice = |lang: Lang| {
        let compile = |compiler| {
            t!(lang, "judge-compile-first", command = format!("{compiler} {file} -o game"))
        };
        let run = |command| t!(lang, "judge-run-as", command = command);
        match extension.to_str().unwrap_or_default() {
            _ if !path.is_file() => error.text(lang),
            "c" => compile("cc"),
            "cc" | "cpp" | "cxx" => compile("c++"),
            "rs" => compile("rustc"),
            "py" => run(format!("python3 {file}")),
            "js" => run(format!("node {file}")),
            "java" => run(format!("java {file}")),
            "sh" => run(format!("sh {file}")),
            _ if error.kind() == io::ErrorKind::NotFound
                && path.parent() == Some(Path::new("")) =>
            {
                run(format!("./{file}"))
            }
            _ => error.text(lang),
        }
    };
    context.refuse_file(path, WithCode("cannot_start", advice))
}

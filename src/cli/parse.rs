//! Parsing the arguments, with help and usage errors in the player's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};
use cowbell_words::{Lang, quoted, t};

use super::Cli;
use super::context::{Done, Failure};
use crate::terminal::ui::layout::{STRONG, paint, print, screen_size};

/// The flags that may stand before a command and take a value.
const GLOBAL_VALUE_FLAGS: [&str; 3] = ["--lang", "--color", "--data-dir"];

/// The arguments before `--`. Those after it may belong to the program that is judged.
pub fn own_words(arguments: &[OsString]) -> Vec<&str> {
    let words = arguments.iter().map(|argument| argument.to_str().unwrap_or_default());
    words.take_while(|&word| word != "--").collect()
}

/// Finds the language before the arguments are parsed, as the parser's errors need it.
pub fn language(arguments: &[OsString]) -> Lang {
    let words = own_words(arguments);
    let tag = (1..words.len()).rev().find_map(|at| match words[at - 1] {
        "--lang" => Some(words[at]),
        _ => words[at].strip_prefix("--lang="),
    });
    tag.and_then(Lang::from_tag).or_else(system_language).unwrap_or_default()
}

/// `LC_ALL` and `LC_MESSAGES` overrule `LANG` and the system's settings, even if cowbell lacks their
/// language. As in gettext, the list in `LANGUAGE` comes before any locale but C.
fn system_language() -> Option<Lang> {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let Some(locale) = variable("LC_ALL").or_else(|| variable("LC_MESSAGES")) else {
        return sys_locale::get_locales().find_map(|locale| Lang::from_tag(&locale));
    };
    if matches!(locale.split('.').next(), Some("C" | "POSIX")) {
        return None;
    }
    variable("LANGUAGE").unwrap_or_default().split(':').chain([&*locale]).find_map(Lang::from_tag)
}

/// `None` when help or the version was asked for, and has been printed.
pub fn parse(arguments: Vec<OsString>, lang: Lang) -> Done<Option<Cli>> {
    let arguments = with_command(arguments);
    let read = |command: Command| Cli::from_arg_matches(&command.try_get_matches_from(&arguments)?);
    // Building the help texts takes longer than a whole hint, so it is done only when needed.
    match read(grammar()).or_else(|_| read(command(lang))) {
        Ok(cli) => Ok(Some(cli)),
        Err(error) if error.use_stderr() => Err(Failure::Usage(explain(&error, lang))),
        Err(help) => {
            print(&[help.render().ansi().to_string().trim_end().to_owned()])?;
            Ok(None)
        }
    }
}

/// Without a command cowbell plays, and `help COMMAND` is `COMMAND --help`.
fn with_command(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let mut at = 1;
    while let Some(word) = arguments.get(at).map(|argument| argument.to_string_lossy()) {
        match word.split('=').next().unwrap_or_default() {
            _ if GLOBAL_VALUE_FLAGS.contains(&&*word) => at += 2,
            flag if flag == "--json" || GLOBAL_VALUE_FLAGS.contains(&flag) => at += 1,
            "-h" | "--help" | "-V" | "--version" => return arguments,
            "help" => {
                arguments.remove(at);
                arguments.push("--help".into());
                return arguments;
            }
            flag if flag.starts_with('-') => break,
            _ => return arguments,
        }
    }
    arguments.insert(1.min(arguments.len()), "play".into());
    arguments
}

/// The commands and flags, without their help.
fn grammar() -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    Cli::command()
        .args_override_self(true)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args([help, version])
}

pub fn command(lang: Lang) -> Command {
    translate(grammar(), lang).subcommand_help_heading(t!(lang, "help-commands"))
}

fn translate(command: Command, lang: Lang) -> Command {
    let about = t!(lang, &format!("command-{}", command.get_name()));
    let usage = paint(STRONG, t!(lang, "help-usage"));
    let describe = |arg: Arg| {
        let heading = match () {
            () if arg.is_positional() => t!(lang, "help-arguments"),
            () if arg.is_global_set() => t!(lang, "help-everywhere"),
            () if arg.get_help_heading().is_some() => t!(lang, "help-rules"),
            () => t!(lang, "help-options"),
        };
        let (help, takes_value) = (describe_flag(&arg, lang), arg.get_action().takes_values());
        arg.help(help)
            .help_heading(heading)
            .hide_possible_values(takes_value)
            .hide_default_value(takes_value)
    };
    command
        .about(about)
        .term_width(screen_size().map_or(0, |(columns, _)| columns))
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}"))
        .mut_args(describe)
        .mut_subcommands(|subcommand| translate(subcommand, lang))
}

fn describe_flag(arg: &Arg, lang: Lang) -> String {
    t!(lang, &format!("flag-{}", arg.get_id().as_str().replace('_', "-")))
}

fn explain(error: &clap::Error, lang: Lang) -> String {
    let part = |kind| error.get(kind).map(|value| quoted(&value.to_string())).unwrap_or_default();
    let (argument, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let problem = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            t!(lang, "usage-unknown", word = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => t!(lang, "usage-unknown", word = argument),
        ErrorKind::MissingRequiredArgument => t!(lang, "usage-missing", argument = argument),
        ErrorKind::ArgumentConflict => {
            t!(lang, "usage-conflict", argument = argument, other = part(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            t!(lang, "usage-no-value", argument = argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            t!(lang, "usage-bad-value", argument = argument, value = value)
        }
        _ => t!(lang, "usage-unreadable"),
    };
    let mut root = command(lang);
    root.build();
    let mut args = root.get_subcommands().flat_map(Command::get_arguments);
    let meaning = args
        .find(|arg| arg.to_string() == argument)
        .map(|arg| format!("  {arg}  {}", describe_flag(arg, lang)));
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(part).concat();
    // clap puts its best suggestion last.
    let similar = similar.rsplit(", ").next().unwrap_or_default();
    let similar = (!similar.is_empty()).then(|| t!(lang, "usage-similar", word = similar));
    [Some(problem), meaning, similar, Some(t!(lang, "usage-see-help"))]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("\n")
}

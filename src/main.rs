//! cowbell: 1A2B and higher/lower, in the terminal and the browser.

mod chance;
mod cli;
mod i18n;
mod store;
mod terminal;
mod web;

fn main() -> std::process::ExitCode {
    cli::run(std::env::args_os().collect())
}

//! `cowbell completions`

use std::io::{self, Write};

use clap_complete::Shell;

use super::context::{Context, Done};
use super::parse;

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args, context: &Context) -> Done {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut parse::command(context.lang), "cowbell", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

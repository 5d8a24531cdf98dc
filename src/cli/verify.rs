//! `cowbell verify`

use std::path::PathBuf;

use cowbell_solver::{MAX_STRATEGY_BYTES, VerifyError, verify_strategy};
use cowbell_words::{Wording, t};
use serde_json::json;

use super::comparison::{CompareArgs, Won};
use super::context::{Context, Done};
use super::solve::Figures;
use crate::terminal::ui::layout::{GOOD, paint};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE")]
    strategy_file: PathBuf,
    #[arg(long)]
    compare: bool,
    #[command(flatten)]
    comparison: CompareArgs,
}

pub fn run(args: Args, context: &Context) -> Done {
    let (lang, path) = (context.lang, &args.strategy_file);
    let (file, mut games) = (context.read_file(path, MAX_STRATEGY_BYTES)?, Vec::new());
    let verified = verify_strategy(&file, |rows| games.extend(args.compare.then(|| Won::of(rows))))
        .map_err(|error| match &error {
            VerifyError::Misses { secret } | VerifyError::IllegalGuess { secret, .. } => {
                context.answer_no("misses", json!({ "misses": secret }), error.text(lang))
            }
            _ => context.refuse_file(path, error),
        })?;
    if args.compare {
        return args.comparison.report(verified.rules, &verified.clues, games, json!({}), context);
    }
    let closing =
        format!("{}\n{}", paint(GOOD, t!(lang, "verify-ok")), t!(lang, "verify-not-best"));
    let figures =
        Figures::new(verified.secrets, verified.total, verified.worst, &verified.histogram);
    figures.show(json!({}), closing, context)
}

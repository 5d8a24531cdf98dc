//! `cowbell explain`

use cowbell_game::{Cancel, Contradiction};
use cowbell_middle::saved::Marks;
use cowbell_reason::explain;
use cowbell_rules::{Clue, Rules};
use cowbell_words::{Teacher, Wording, t};
use serde_json::json;

use super::clue_args::ClueArgs;
use super::context::{Context, Done, Failure};
use crate::terminal::json;
use crate::terminal::learn::{findings, steps};
use crate::terminal::ui::board;
use crate::terminal::ui::layout::{FAINT, STRONG, paint};

/// Longer lists of clues would push the steps off the screen.
const MOST_ROWS_SHOWN: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    clues: ClueArgs,
}

pub fn run(args: Args, context: &Context) -> Done {
    let (lang, given) = (context.lang, args.clues.read(context)?);
    let (rules, clues) = (given.rules, &given.clues[..]);
    let explanation =
        explain(&rules, clues, &Cancel::default()).map_err(|error| context.refuse(error))?;
    let contradiction = (explanation.remaining == 0).then(|| Contradiction::find(&rules, clues));
    let teacher = Teacher { lang, rules, clues };
    let as_json = || {
        let read = json!({ "clues": Vec::from_iter(clues.iter().map(Clue::to_string)) });
        let fields = json::merged(steps::explanation(teacher, &explanation), read);
        let suspects = contradiction.as_ref().map(|it| findings::suspects(it, lang));
        json::merged(fields, suspects.unwrap_or_default())
    };
    let as_text = || {
        let shown = if clues.len() <= MOST_ROWS_SHOWN { clues } else { &[] };
        let has_legend = matches!(rules, Rules::Codes(_)) && !explanation.steps.is_empty();
        let parts = [
            board::clues(&rules, shown, Marks::default(), lang),
            has_legend.then(|| paint(FAINT, t!(lang, "explain-legend"))).into_iter().collect(),
            steps::numbered(teacher, &explanation.steps),
            vec![paint(STRONG, teacher.upshot(&explanation))],
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&String::new())
    };
    context.show(as_json, as_text)?;
    contradiction.map_or(Ok(()), |contradiction| {
        let lines = [contradiction.text(lang)].into_iter().chain(given.other_flags(lang));
        Err(Failure::No(lines.collect::<Vec<_>>().join("\n")))
    })
}

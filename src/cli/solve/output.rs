//! The files of `solve --out` and `solve --sheet`. A strategy only replaces one that answers the
//! same question and is no better.

use std::collections::BTreeSet;

use cowbell_solver::{
    MAX_SOLVE_SECRETS, Solution, TooLarge, Verified, verify_strategy, write_strategy,
};
use cowbell_words::{Lang, t};

use super::question::Question;
use super::sheet;
use crate::cli::context::{Context, Done};
use crate::cli::out_file::OutFile;
use crate::terminal::ui::layout::warn;

#[derive(Clone, Copy)]
pub enum Format {
    Json,
    Sheet,
}

pub struct Output<'a> {
    out: OutFile,
    format: Format,
    question: Question<'a>,
}

impl<'a> Output<'a> {
    /// Refuses a file that holds anything but a strategy for this question.
    pub fn new(out: OutFile, format: Format, question: Question<'a>) -> Done<Self> {
        let output = Self { out, format, question };
        output.earlier().map(|_| output)
    }

    pub fn write(&self, solution: &Solution, context: &Context) -> Done {
        let Question { rules, clues, goal } = self.question;
        let too_large = TooLarge { secrets: solution.secrets, limit: MAX_SOLVE_SECRETS };
        let tree = solution.tree.as_ref().ok_or_else(|| context.refuse(too_large))?;
        let mut content = Vec::new();
        match self.format {
            Format::Json => write_strategy(&rules, clues, goal, tree, &mut content)?,
            Format::Sheet => content = sheet::page(self.question, solution, tree, context.lang),
        }
        match self.earlier()? {
            Some(Verified { total, worst, .. })
                if goal.rank(total, worst) < goal.rank(solution.total, solution.worst) =>
            {
                let kept = |lang: Lang| t!(lang, "out-kept-better", total = total, worst = worst);
                warn(&self.out.about(kept));
                Ok(())
            }
            _ => self.out.write(&content),
        }
    }

    /// The strategy that the file holds now. It is replayed, so a damaged one is never trusted.
    fn earlier(&self) -> Done<Option<Verified>> {
        let Question { rules, clues, goal } = self.question;
        self.out.earlier("out-not-this-strategy", |mut content| {
            if let Format::Sheet = self.format {
                let tree = sheet::read(self.question, str::from_utf8(&content).ok()?)?;
                content.clear();
                write_strategy(&rules, clues, goal, &tree, &mut content).ok()?;
            }
            let old = verify_strategy(&content, |_| ()).ok()?;
            let has_same_clues = BTreeSet::from_iter(&old.clues) == BTreeSet::from_iter(clues);
            (old.rules == rules && old.goal == goal && has_same_clues).then_some(old)
        })
    }
}

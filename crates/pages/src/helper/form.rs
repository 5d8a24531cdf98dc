//! The fields that carry the helper's rows.

use cowbell_middle::Result;
use cowbell_middle::helper::paste::{Paste, Pasted};
use cowbell_middle::helper::rows::{Draft, Edit, HelperRows};

use crate::Fields;

impl Fields {
    /// The rows (`guess` and `reply`) and a text to `add`. An edit is a row to `delete`, a reply
    /// to `mend` as `ROW=REPLY`, or rows to `restore`. `switch` is the query of other rules.
    pub(super) fn draft(&self) -> Result<Draft<'_>> {
        let fix = self.get("mend").and_then(|fix| fix.split_once('='));
        let fix = fix.and_then(|(row, reply)| Some(Edit::Fix { row: row.parse().ok()?, reply }));
        let restore = self.all("restore").last().map(Edit::Restore);
        Ok(Draft {
            rules: self.rules()?,
            switch: self.get("switch").map(|query| Self::parse(query).rules()).transpose()?,
            rows: self.all("guess").zip(self.all("reply")).collect(),
            edit: self.number("delete").map(Edit::Delete).or(fix).or(restore),
            pasted: self.pasted(),
            drawn: self.get("drawn"),
            is_unsure: self.is_unsure(),
        })
    }

    /// Each `answer` settles an unclear line. So does a row that is typed in its place.
    fn pasted(&self) -> Pasted<'_> {
        let typed = self.all("unclear").zip(self.all("meant_guess")).zip(self.all("meant_reply"));
        Pasted {
            text: self.all("add").collect::<Vec<_>>().join("\n"),
            opening: self.get("opening").unwrap_or_default(),
            taken: self.get("taken").unwrap_or_default(),
            answers: self.all("answer").map(String::from).collect(),
            typed: typed.map(|((id, guess), reply)| [id, guess, reply]).collect(),
        }
    }

    /// For a form that has fields of its own for the rows.
    pub(super) fn around_rows(helper: &HelperRows) -> Self {
        Self::of_rules(helper.rules).with("drawn", HelperRows::lines(&helper.rows))
    }

    /// For a form that has a field for the pasted text.
    pub(super) fn around_paste(self, paste: Option<&Paste>) -> Self {
        let Some(paste) = paste else { return self };
        let fields = self.with("taken", &paste.taken).with("opening", &paste.opening);
        paste.answers.iter().fold(fields, |fields, answer| fields.and("answer", Some(answer)))
    }

    /// The fields that [`Fields::draft`] reads back.
    pub(super) fn of_helper(helper: &HelperRows) -> Self {
        helper.rows.iter().fold(Self::around_rows(helper), |fields, clue| {
            fields.and("guess", Some(clue.guess)).and("reply", Some(clue.reply))
        })
    }
}

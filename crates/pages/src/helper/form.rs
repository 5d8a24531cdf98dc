//! The fields that carry the helper's rows.

use cowbell_middle::helper::rows::{Draft, Edit, HelperRows, Paste};
use cowbell_middle::{Error, Result};
use cowbell_rules::PairOrder;

use crate::Fields;

impl Fields {
    /// The rows (`guess` and `reply`) and a text to `add`. An edit is a row to `delete`, a reply
    /// to `mend` as `ROW=REPLY`, or rows to `restore`. `switch` is the query of other rules.
    pub(super) fn draft(&self) -> Result<Draft<'_>> {
        let fix = self.get("mend").and_then(|fix| fix.split_once('='));
        let fix = fix.and_then(|(row, reply)| Some(Edit::Fix { row: row.parse().ok()?, reply }));
        let restore = self.all("restore").last().map(Edit::Restore);
        // `pair_order` answers a question about this text. `kept_order` is the answer for the last one.
        let asked = self.get("pair_order");
        let pair_order = asked.or(self.get("kept_order")).map(str::parse).transpose();
        Ok(Draft {
            rules: self.rules()?,
            switch: self.get("switch").map(|query| Self::parse(query).rules()).transpose()?,
            rows: self.all("guess").zip(self.all("reply")).collect(),
            edit: self.number("delete").map(Edit::Delete).or(fix).or(restore),
            pasted: self.all("add").collect::<Vec<_>>().join("\n"),
            pair_order: pair_order.map_err(|_| Error::Malformed)?,
            taken: self.get("taken").filter(|_| asked.is_none()).unwrap_or_default(),
            drawn: self.get("drawn"),
            is_unsure: self.is_unsure(),
        })
    }

    /// For a form that has fields of its own for the rows.
    pub(super) fn around_rows(helper: &HelperRows) -> Self {
        Self::of_rules(helper.rules).with("drawn", HelperRows::lines(&helper.rows))
    }

    /// For a form that has a field for the pasted text.
    pub(super) fn around_paste(self, paste: Option<&Paste>) -> Self {
        self.and("taken", paste.map(|paste| HelperRows::lines(&paste.transcript.clues())))
            .and("kept_order", paste.and_then(|paste| paste.pair_order).map(PairOrder::name))
    }

    /// The fields that [`Fields::draft`] reads back.
    pub(super) fn of_helper(helper: &HelperRows) -> Self {
        helper.rows.iter().fold(Self::around_rows(helper), |fields, clue| {
            fields.and("guess", Some(clue.guess)).and("reply", Some(clue.reply))
        })
    }
}

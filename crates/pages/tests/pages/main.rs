//! What the pages say and where their forms lead. What needs scripts or layout is in the
//! repository's `tests/browser`.

mod helper;
mod history;
mod learn;
mod lessons;
mod play;
mod visitor;

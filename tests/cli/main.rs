//! The real binary, through pipes and a pseudo-terminal.

mod challenge;
mod chat;
mod checkpoint;
mod coach;
mod counting;
mod crack;
mod damage;
#[cfg(unix)]
mod homework;
#[cfg(unix)]
mod judge;
mod learning;
mod overwriting;
mod pasting;
mod play;
mod saved;
mod solve;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod terminal;
mod usage;

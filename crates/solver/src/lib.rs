//! An exact solver for 1A2B, Mastermind and higher/lower.

mod bisection;
mod limits;
mod options;
mod plain;
mod reference;
mod strategy;
mod verify;

pub use bisection::bisection_total;
pub use limits::{Cancel, MAX_ADVICE_SECRETS, MAX_SOLVE_SECRETS, TooLarge};
pub use options::{Heuristic, Method, Objective, Progress, Solution, SolveError, SolveOptions};
pub use plain::{Advice, Advisor, Budget, Value, may_not_finish, solve};
pub use reference::reference_guess;
pub use strategy::{Tree, write_strategy};
pub use verify::{MAX_STRATEGY_BYTES, Verified, VerifyError, verify};

//! A proof: some rules, and then a conflict, an open end, or cases with proofs of their own.

use super::groups::Groups;
use super::rule::Rule;
use super::split::Split;
use crate::Fact;

pub(super) struct Proof {
    pub rules: Vec<Rule>,
    pub end: End,
}

pub(super) enum End {
    /// The last rule meets a conflict.
    Conflict,
    /// The proof stops at these groups, having shown these of the goals.
    Open(Groups, Vec<Fact>),
    Split(Split, Vec<Branch>),
}

pub(super) struct Branch {
    pub assumed: Vec<Fact>,
    pub proof: Proof,
    /// Whether it is told as the main line. All the other branches then fail.
    pub is_main: bool,
}

impl Proof {
    pub fn fails(&self) -> bool {
        match &self.end {
            End::Conflict => true,
            End::Open(..) => false,
            End::Split(_, branches) => branches.iter().all(|branch| branch.proof.fails()),
        }
    }
}

/// Where in a proof the search is.
#[derive(Clone, Copy, Default)]
pub(super) struct Depth {
    /// The cases around it, as a reader sees them.
    pub nesting: usize,
    /// The splits before it, which include those that left one case.
    pub splits: usize,
}

impl Depth {
    pub fn inside(self, is_main: bool) -> Self {
        Self { nesting: self.nesting + usize::from(!is_main), splits: self.splits + 1 }
    }
}

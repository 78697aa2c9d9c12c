//! What happened inside the safety test of one square, as data. `diagnose/inspection.rs` works it out.

use std::collections::BTreeSet;

use nqueens_engine::Square;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    /// The comparison that turned a safe square down, or those that let an attacked one through.
    pub checks: Vec<Check>,
    pub returned: Option<Returned>,
    /// The squares that the test looked at in the board's own variable. It is empty unless they are all known.
    pub looked_at: Vec<Square>,
    /// For a test that reads flags, the lines on which a queen has been seen to set the flags of `checks`.
    pub flagged: Vec<Square>,
    /// The source lines that the test ran.
    pub lines: BTreeSet<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub line: u32,
    pub written: String,
    /// The comparison with a value on each side, as in `-1 == 1`.
    pub with_values: Option<String>,
    pub holds: bool,
    pub readings: Vec<EntryRead>,
    /// An entry that would have shown the attacker, but was not read, because this check ended the condition.
    pub spared: Option<EntryRead>,
}

/// One entry of a collection that a check reads, such as `rise[abs(r - c)]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EntryRead {
    pub written: String,
    /// The same with its keys worked out: `rise[1]`.
    pub resolved: String,
    pub value: String,
    /// The queen whose placement gave the entry that value.
    pub set_by: Option<Square>,
}

/// What the test's helper function returned, and from which line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Returned {
    pub function: String,
    pub line: u32,
    pub value: String,
}

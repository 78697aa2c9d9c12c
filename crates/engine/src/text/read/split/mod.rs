//! Stage 3: cuts lines into words, and groups the words by their lines and brackets.

pub mod cells;
pub mod runs;

//! Stage 2: takes the labels off each line, and says what kind of line is left.

pub mod kinds;
mod labels;
pub mod lines;
mod notations;
pub mod phrases;

//! Stage 1: removes what a terminal, a log or a quotation added to a text, and gives each symbol one spelling.

pub mod alphabet;
pub mod header;
pub mod margin;
pub mod shading;
pub mod spelling;
pub mod stamps;

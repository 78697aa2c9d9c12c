//! Stage 4: turns lines and words into boards. Each family of forms has one [`reader::Reader`].

pub mod aligned;
pub mod blocks;
pub mod brackets;
pub mod count;
pub mod fen;
pub mod grid;
mod lists;
pub mod numbers;
pub mod placements;
pub mod reader;
pub mod sat;
pub mod squares;

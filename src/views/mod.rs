//! The five views. Each has a folder, and none uses another.

pub mod compare;
pub mod debug;
pub mod solutions;
pub mod solve;
mod tuning_fields;
pub mod watch;

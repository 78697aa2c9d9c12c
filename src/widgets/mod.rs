//! The parts that views share. They draw what they are given, and decide nothing.

pub mod board;
mod controls;
mod dialog;
mod field;
mod icon;
pub mod markup;
mod progress;
pub mod transport;

pub use controls::{button, checkbox, icon_button, labelled_button, remount, rich, select};
pub use dialog::dialog;
pub use field::field;
pub use icon::{Icon, icon};
pub use progress::progress;

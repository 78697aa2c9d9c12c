//! The parts that views share. They draw what they are given, and decide nothing.

pub mod board;
mod card;
mod controls;
mod copy;
mod dialog;
mod field;
pub mod gestures;
mod icon;
pub mod markup;
mod progress;
mod remount;
mod sentence;
mod slider;
pub mod transport;

pub use card::{card, figure};
pub use controls::{button, checkbox, icon_button, labelled_button, rich, select, toggle};
pub use copy::{copy_button, save_button};
pub use dialog::dialog;
pub use field::field;
pub use icon::{Icon, icon};
pub use markup::drawing;
pub use progress::Meter;
pub use remount::remount;
pub use sentence::{Sentence, Tone, sentence};
pub use slider::slider;

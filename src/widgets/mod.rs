//! The parts that views share. They draw what they are given, and decide nothing.

pub mod board;
mod buttons;
mod card;
mod counter;
mod menus;

mod dialog;
mod drawing;
mod export_menu;
mod field;
mod file_picker;
pub mod gestures;
mod icon;
mod keyed;
mod progress;
mod save_picture;
mod sentence;

mod slider;
mod ticks;
mod transport;
pub mod tree;

pub use buttons::{BothWays, Button, CopyButton, IconButton, LabelledButton, SaveButton, Toggle};
pub use card::{Card, Figure, Fold};
pub use counter::{CountSoFar, Counter};
pub use menus::{Checkbox, Select, SelectOption, StrategySelect};

pub use dialog::Dialog;
pub use drawing::{Drawing, MARKERS, QUEEN_SVG, QueenSprite};
pub use export_menu::{Export, ExportMenu};
pub use field::{CopyableText, Fault, NumberField};
pub use file_picker::{FileField, FilePicker};
pub use icon::{Glyph, Icon};
pub use keyed::Keyed;
pub use progress::{Busy, ProgressBar};
pub use save_picture::{Caption, SavePicture, standalone};
pub use sentence::{Emphasised, Sentence, Speech, Tone};

pub use slider::Slider;
pub use ticks::SolutionTicks;
pub use transport::Transport;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// The number in `attribute`, on the element where an event happened or on one around it.
pub fn number_at(event: &Event, attribute: &str) -> Option<usize> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let holder = target.closest(&format!("[{attribute}]")).ok()??;
    holder.get_attribute(attribute)?.parse().ok()
}

/// The names that are on, as the value of a `class` attribute.
pub fn class_list(classes: &[(&str, bool)]) -> String {
    let names: Vec<&str> = classes.iter().filter(|(_, is_on)| *is_on).map(|(name, _)| *name).collect();
    names.join(" ")
}

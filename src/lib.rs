//! The N-Queens page. Data goes one way: link or control, player, engine, one snapshot a frame,
//! signals, DOM. `docs/design.md` has the map.
//!
//! The modules come in layers. Each uses only those that are listed before it.

// Plain data and logic.
mod lasting;
mod reactive;
#[macro_use]
mod text;

mod number;

mod link;

mod listing;
mod names;
mod player;
mod pool;
mod settings;

// The browser, and work in the background.
mod browser;
mod notices;

mod task;

// The parts that views are made of.
mod widgets;

mod app;

mod playback;
mod recorded;
mod tuning_fields;

// The views, and the frame around them.
mod compare;
mod debug;
mod solutions;
mod solve;
mod watch;

mod shell;

/// Puts the page into the document's body.
pub fn mount() {
    browser::panic::report_panics();
    leptos::mount::mount_to_body(shell::Shell);
}

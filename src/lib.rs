//! The N-Queens page. Data goes one way: link or control, player, engine, one snapshot a frame,
//! signals, DOM. `docs/design.md` has the map.

#[macro_use]
mod text;

mod app;
mod browser;
mod compare;
mod launch;
mod link;
mod number;
mod player;
mod pool;
mod settings;
mod shell;
mod solutions;
mod solve;
mod watch;
mod widgets;

pub use launch::{offer_compare, offer_solutions, offer_solve, offer_watch};

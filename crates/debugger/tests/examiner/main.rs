//! The examiner's tests, with the page's own runtimes. They are one binary, so that Python starts only once for each
//! thread. A test whose name begins with `slow_` is left out of `scripts/test quick`.
#![cfg(not(target_arch = "wasm32"))]

mod common;
mod evidence;
mod history;
mod judge_properties;
mod listings;
mod mutants;
mod node;
mod oracle;
mod programs;
mod reference;

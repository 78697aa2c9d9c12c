//! What the page stands on: the browser, the workers, and a few additions to Leptos.

pub mod browser;
pub mod lasting;
pub mod notices;
pub mod pool;
pub mod reactive;
pub mod task;

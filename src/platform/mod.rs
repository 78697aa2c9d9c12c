//! The browser's APIs, the pool of workers, and a few additions to Leptos.

pub mod browser;
pub mod lasting;
pub mod notices;
pub mod pool;
pub mod reactive;
pub mod task;

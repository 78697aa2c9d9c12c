//! One small module for each browser API. Whatever one starts, it stops when its owner is cleaned up.

pub mod address;
pub mod boot;
pub mod clipboard;
pub mod files;
pub mod frames;
pub mod fullscreen;
pub mod keys;
pub mod panic;
pub mod screen;
pub mod storage;
pub mod task;
pub mod worker;

/// Seconds since the page opened.
pub fn now() -> f64 {
    leptos::prelude::window().performance().map_or(0.0, |clock| clock.now() / 1000.0)
}

pub fn random() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}

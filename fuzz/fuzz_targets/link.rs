//! Any link is read without a panic, and what is written for it is stable.
#![no_main]
#![allow(dead_code)] // The app uses the rest of these modules.

#[path = "../../src/link/mod.rs"]
mod link;
#[path = "../../src/number.rs"]
mod number;

mod text {
    pub mod keys {
        pub const LANGUAGES: &[(&str, &str)] = &[("en", "English")];
    }
}

libfuzzer_sys::fuzz_target!(|hash: &str| {
    let Ok((link, _)) = link::Link::parse(hash) else { return };
    let (again, faults) = link::Link::parse(&link.to_string()).unwrap();
    assert_eq!((again.to_string(), faults), (link.to_string(), Vec::new()));
});

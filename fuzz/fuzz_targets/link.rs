//! Any link is read without a panic, and what is written for it is stable.
#![no_main]
#![allow(dead_code, unused_imports)] // The page uses the rest of these modules.

#[path = "../../src/route/link/mod.rs"]
mod link;

/// The page's model, but for the listings, whose files lie elsewhere.
#[path = "../../src/model"]
mod model {
    mod algo;
    mod choices;
    mod knob;

    pub use algo::*;
    pub use choices::*;

    pub mod listing {
        pub fn ids() -> Vec<&'static str> {
            vec!["py"]
        }
    }
}

/// Stands in for the page's catalogue of strings.
#[path = "../../src/i18n"]
mod i18n {
    pub mod number;

    #[derive(Debug, PartialEq)]
    pub struct Language {
        pub code: &'static str,
    }

    pub static LANGUAGES: &[Language] = &[Language { code: "en" }];

    impl Language {
        pub fn of_tag(tag: &str) -> Option<&'static Self> {
            LANGUAGES.iter().find(|language| language.code == tag)
        }
    }
}

libfuzzer_sys::fuzz_target!(|hash: &str| {
    let Ok((link, _)) = link::Link::parse(hash) else { return };
    let (again, faults) = link::Link::parse(&link.to_string()).unwrap();
    assert_eq!((again.to_string(), faults), (link.to_string(), Vec::new()));
});

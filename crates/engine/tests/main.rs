//! The integration tests. They are modules of one binary, so that they compile and link once.
//!
//! A new file must be listed here. It runs as wasm too, unless it starts with a `cfg` that says otherwise.

mod cases;
mod checker;
mod common;
mod complete;
mod count;
mod counting_arguments;
mod course;
mod diagnoses;
mod givens;
mod hint;
mod history;
mod index;
mod noise;
mod parsing;
mod reference;
mod released;
mod replay;
mod searches;
mod strategies;
mod summary;
mod text;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

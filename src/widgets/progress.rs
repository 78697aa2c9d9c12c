use leptos::prelude::*;

use super::markup::Decimal;
use crate::browser::now;

/// Drawing takes a core from the work, so a meter moves at most this often.
const INTERVAL_SECONDS: f64 = 0.3;

/// How far some work has come, from 0 to 1. It is empty while the end is unknown.
#[derive(Clone, Copy)]
pub struct Meter {
    pub done: RwSignal<Option<f64>>,
    shown_at: StoredValue<f64>,
}

impl Meter {
    pub fn new() -> Self {
        Self { done: RwSignal::new(None), shown_at: StoredValue::new(0.0) }
    }

    pub fn start(self) {
        self.done.set(Some(0.0));
        self.shown_at.set_value(now());
    }

    /// Says whether the meter moved.
    pub fn show(self, done: impl Into<Option<f64>>) -> bool {
        let due = now() >= self.shown_at.get_value() + INTERVAL_SECONDS;
        if due {
            self.done.set(done.into());
            self.shown_at.set_value(now());
        }
        due
    }

    /// The bar, with a Cancel button beside it.
    pub fn with_cancel(self, label: String, cancel: impl Fn() + 'static) -> AnyView {
        view! { <span class="busy">{self.bar(label)}{super::button("small", t!(cancel), cancel)}</span> }.into_any()
    }

    pub fn bar(self, label: String) -> AnyView {
        view! { <progress aria-label=label max="1" value=move || self.done.get().map(|done| Decimal(done).to_string())></progress> }.into_any()
    }
}

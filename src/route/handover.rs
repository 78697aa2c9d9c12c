//! Passes a program from another view to Debug.

use leptos::prelude::*;
use nqueens_engine::BoardSize;

use super::Router;
use crate::model::View;
use crate::route::link::Link;

#[derive(Clone, Copy)]
pub struct Handover {
    router: Router,
    source: StoredValue<Option<String>>,
}

impl Handover {
    pub(super) fn new(router: Router) -> Self {
        Self { router, source: StoredValue::new(None) }
    }

    pub fn from_context() -> Self {
        expect_context()
    }

    pub fn open_in_debug(self, source: String, size: BoardSize) {
        self.source.set_value(Some(source));
        self.router.visit(&Link::first_screen(View::Debug, size, self.router.link().options));
    }

    pub fn take(self) -> Option<String> {
        self.source.write_value().take()
    }
}

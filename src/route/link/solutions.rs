//! The parameters of Solutions.

use super::query::{QueryReader, QueryWriter};
use crate::model::SolutionsPane;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SolutionsLink {
    pub pane: SolutionsPane,
    pub unique_only: bool,
}

impl SolutionsLink {
    pub(super) fn read(query: &mut QueryReader) -> Self {
        Self { pane: query.choice("pane").unwrap_or_default(), unique_only: query.choice("unique").unwrap_or(false) }
    }

    pub(super) fn write(&self, query: &mut QueryWriter) {
        query.choice("pane", self.pane, SolutionsPane::Gallery);
        query.flag("unique", self.unique_only);
        query.place();
    }
}

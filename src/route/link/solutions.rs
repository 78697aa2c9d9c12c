//! The parameters of Solutions.

use super::query::{Reader, Writer};
use crate::model::SolutionsPane;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SolutionsLink {
    pub pane: SolutionsPane,
    pub unique_only: bool,
}

impl SolutionsLink {
    pub(super) fn read(query: &mut Reader) -> Self {
        Self { pane: query.choice("pane").unwrap_or_default(), unique_only: query.choice("unique").unwrap_or(false) }
    }

    pub(super) fn write(&self, query: &mut Writer) {
        query.choice("pane", self.pane, SolutionsPane::Gallery);
        query.flag("unique", self.unique_only);
        query.place();
    }
}

//! Where each view was left, for as long as the tab lives. `docs/links.md` describes the stored format.

use crate::browser::storage::{self, Area};
use crate::link::{Link, View};

const STORAGE_KEY: &str = "nqueens.views";
const HEADER: &str = "version=1";

#[derive(Clone, Default)]
pub struct Visits(Vec<Link>);

impl Visits {
    pub fn load() -> Self {
        Self::parse(&storage::read(Area::Tab, STORAGE_KEY).unwrap_or_default())
    }

    fn parse(text: &str) -> Self {
        let lines = text.strip_prefix(HEADER).unwrap_or_default().lines().skip(1);
        Self(lines.filter_map(|line| Some(Link::parse(line).ok()?.0)).collect())
    }

    pub fn record(&mut self, link: Link) {
        self.0.retain(|visit| visit.view != link.view);
        self.0.push(link);
        // Without storage the visits still last until a reload.
        _ = storage::write(
            Area::Tab,
            STORAGE_KEY,
            &self.0.iter().fold(HEADER.into(), |text: String, link| format!("{text}\n{link}")),
        );
    }

    /// Where the tab of `view` leads. The size goes along, except that a board in Solve is never lost.
    pub fn link_to(&self, view: View, current: &Link) -> Link {
        let is_wanted = |visit: &&Link| {
            visit.size == current.size || view == View::Solve && !(visit.queens.is_empty() && visit.blocked.is_empty())
        };
        let visit = [current].into_iter().chain(&self.0).find(|visit| visit.view == view).filter(is_wanted);
        visit.map_or_else(|| current.fresh(view, current.size), |visit| visit.with_options_of(current))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_and_a_board_outlasts_a_change_of_size() {
        let visits = Visits::parse("version=1\n#/n/8?step=5\n#/solve/8?queens=b4");
        let leads = |view, from| visits.link_to(view, &Link::parse(from).unwrap().0).to_string();
        assert_eq!(leads(View::Solve, "#/n/12?workers=1"), "#/solve/8?queens=b4&workers=1");
        assert_eq!([leads(View::Watch, "#/solve/8"), leads(View::Watch, "#/solve/9")], ["#/n/8?step=5", "#/n/9"]);
    }
}

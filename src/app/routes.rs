//! Where the user is, and how links move them. It knows nothing of the browser.

use std::collections::HashMap;

use nqueens_engine::BoardSize;

use super::visits::Visits;
use crate::link::{Fault, Link, View};

/// The address is written once the user has rested this long. Safari refuses frequent writes.
const REST_SECONDS: f64 = 0.25;
/// During playback there is no rest, and it is written this often.
const LONGEST_LAG_SECONDS: f64 = 2.0;

#[derive(Default)]
pub struct Routes {
    pub link: Link,
    pub visits: Visits,
    /// Counts the changes of subject. Each needs the view's state to be started afresh.
    pub screen: u32,
    /// Counts those that also need the view itself to be built afresh.
    pub layout: u32,
    /// Counts the links that were opened, as against changes that the view made itself.
    pub openings: u32,
    /// How Solve was left at each size.
    pub solve_by_size: HashMap<BoardSize, Link>,
}

impl Routes {
    /// Goes to a link from outside the view, which has to follow it.
    pub fn open(&mut self, link: Link) {
        if link.view != self.link.view && self.openings > 0 {
            self.visits.record(self.link.clone());
        }
        self.openings += 1;
        self.change(link);
    }

    /// Takes a change that the view has made.
    pub fn change(&mut self, link: Link) {
        if !link.has_same_subject(&self.link) {
            self.screen += 1;
            if !link.has_same_layout(&self.link) {
                self.layout += 1;
            }
            if self.link.view == View::Solve {
                self.solve_by_size.insert(self.link.size, self.link.clone());
            }
        }
        self.link = link;
    }

    /// Opens an address, and says what is wrong with it. One that means nothing changes nothing.
    pub fn open_address(&mut self, hash: &str) -> Vec<Fault> {
        match Link::parse(hash) {
            Ok((link, faults)) => {
                self.open(link);
                faults
            }
            Err(fault) => vec![fault],
        }
    }

    /// Where the size control leads. In Solve, a size that was left with a board on it still has it.
    pub fn link_to_size(&self, size: BoardSize) -> Link {
        match self.solve_by_size.get(&size) {
            Some(left) if self.link.view == View::Solve => Link { options: self.link.options, ..left.clone() },
            _ => self.link.resized(size),
        }
    }

    /// Where the tab of `view` leads: back to where it was left. The size goes along, except that a
    /// board in Solve is never lost.
    pub fn link_to(&self, view: View) -> Link {
        let Link { size, options, .. } = self.link;
        if view == self.link.view {
            return self.link.clone();
        }
        let Some(visit) = self.visits.last(view) else { return Link::new(view, size, options) };
        let holds_work = view == View::Solve && !(visit.queens.is_empty() && visit.blocked.is_empty());
        let link = if visit.size == size || holds_work { visit.clone() } else { visit.resized(size) };
        Link { options, ..link }
    }
}

/// Changes that the address does not show yet, by their times in seconds.
#[derive(Clone, Copy)]
pub struct Unwritten {
    pub first: f64,
    pub latest: f64,
}

impl Unwritten {
    /// When the address should be written.
    pub fn due(self) -> f64 {
        (self.latest + REST_SECONDS).min(self.first + LONGEST_LAG_SECONDS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(addresses: &[&str]) -> Routes {
        let mut routes = Routes::default();
        for address in addresses {
            assert_eq!(routes.open_address(address), []);
        }
        routes
    }

    #[test]
    fn a_view_starts_afresh_for_a_new_subject_and_only_then() {
        for (from, to, is_new) in [
            ("#/n/8", "#/n/8?step=5&mode=predict&panels=code&lang=ko", false),
            ("#/n/8", "#/n/8?queens=b4", true),
            ("#/n/8", "#/n/8?algo=mrv", true),
            ("#/n/8", "#/solve/8", true),
            ("#/compare/8", "#/compare/8?work=9", false),
            ("#/compare/8", "#/compare/8?goal=all", true),
            ("#/compare/8", "#/compare/8?pane=growth", true),
            ("#/compare/8?pane=growth", "#/compare/20?pane=growth&table=1", false),
            ("#/solve/8", "#/solve/8?queens=b4", false),
            ("#/solutions/8", "#/solutions/8?pane=heat&unique=1", false),
            ("#/solutions/8", "#/solutions/9", true),
        ] {
            assert_eq!(after(&[from, to]).screen > after(&[from]).screen, is_new, "{from} to {to}");
        }
    }

    #[test]
    fn a_view_that_plays_is_not_rebuilt_for_another_board() {
        for (from, to, is_rebuilt) in [
            ("#/n/8?queens=b4&step=3", "#/n/14", false),
            ("#/n/8?algo=genetic", "#/n/9?algo=genetic", false),
            ("#/compare/8", "#/compare/9?blocked=a1", false),
            ("#/n/8", "#/n/9?algo=mrv", true),
            ("#/n/8", "#/n/9?order=columns", true),
            ("#/n/8", "#/n/9?mode=worksheet", true),
            ("#/n/8?mode=worksheet", "#/n/9?mode=worksheet", true),
            ("#/compare/8", "#/compare/9?goal=all", true),
            ("#/compare/8?pane=trials", "#/compare/9?pane=trials", true),
            ("#/solve/8", "#/solve/9", true),
        ] {
            assert_eq!(after(&[from, to]).layout > after(&[from]).layout, is_rebuilt, "{from} to {to}");
        }
    }

    #[test]
    fn an_address_that_means_nothing_changes_nothing() {
        let mut routes = after(&["#/n/6?step=3"]);
        assert_eq!(routes.open_address("#/n/0"), [Fault::Size("0".into())]);
        assert_eq!((routes.link.to_string().as_str(), routes.openings), ("#/n/6?step=3", 1));
    }

    #[test]
    fn a_tab_leads_back_to_where_its_view_was_left() {
        let left = ["#/n/8?algo=mrv&step=5", "#/solve/8?queens=b4", "#/compare/8?pane=growth"];
        let tabs = |here: &str| {
            let routes = after(&[left[0], left[1], left[2], here]);
            [View::Watch, View::Solve, View::Compare].map(|view| routes.link_to(view).to_string())
        };
        assert_eq!(tabs("#/solutions/8"), left);
        assert_eq!(
            tabs("#/solutions/9?lang=ko"),
            ["#/n/9?algo=mrv&lang=ko", "#/solve/8?queens=b4&lang=ko", "#/compare/9?pane=growth&lang=ko"]
        );
    }

    #[test]
    fn a_size_in_solve_keeps_its_board() {
        let to_eight = |addresses| after(addresses).link_to_size(BoardSize::CHESS).to_string();
        assert_eq!(to_eight(&["#/solve/8?queens=b4&given=b4", "#/solve/9"]), "#/solve/8?queens=b4&given=b4");
        assert_eq!(to_eight(&["#/solve/8?queens=b4", "#/n/9"]), "#/n/8");
    }

    #[test]
    fn opening_another_view_first_keeps_the_visit_to_watch() {
        let mut routes = Routes { visits: Visits::parse("version=1\n#/n/8?step=5"), ..Routes::default() };
        routes.open_address("#/solve/8");
        assert_eq!(routes.link_to(View::Watch).to_string(), "#/n/8?step=5");
    }

    #[test]
    fn the_address_waits_for_a_rest_but_not_for_ever() {
        assert_eq!(Unwritten { first: 10.0, latest: 10.5 }.due(), 10.75);
        assert_eq!(Unwritten { first: 10.0, latest: 11.9 }.due(), 12.0);
    }
}

//! The router's plain logic: the current link, the tabs' links, and when to write the address. It uses no browser API.

use super::link::{Link, SolveLink};
use super::visits::Visits;
use crate::model::View;

/// The address is written once the link has been unchanged for this long. Safari refuses frequent writes.
const REST_SECONDS: f64 = 0.25;
/// During playback the link never stops changing, so the address is written this often.
const LONGEST_LAG_SECONDS: f64 = 2.0;

pub struct Routes {
    pub link: Link,
    pub visits: Visits,
    /// Until the first address has been read, `link` is a default that nobody has seen.
    has_begun: bool,
}

impl Routes {
    pub fn new(visits: Visits) -> Self {
        Self { link: Link::default(), visits, has_begun: false }
    }

    pub fn go(&mut self, link: Link) {
        let left = std::mem::replace(&mut self.link, link);
        if self.has_begun && left.view() != self.link.view() {
            self.visits.record(left);
        }
        self.has_begun = true;
    }

    /// The link behind the tab of `view`, which leads back to where that view was left. It takes the current size,
    /// unless that would clear a board in Solve.
    pub fn link_to(&self, view: View) -> Link {
        let Link { size, options, .. } = self.link;
        if view == self.link.view() {
            return self.link.clone();
        }
        let Some(visit) = self.visits.last(view) else { return Link::first_screen(view, size, options) };
        let keeps_size = visit.size == size || visit.part::<SolveLink>().holds_work();
        Link { options, ..if keeps_size { visit.clone() } else { visit.resized(size) } }
    }
}

/// The times, in seconds, of the first and the latest change that the address does not show yet.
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
        let mut routes = Routes::new(Visits::default());
        for address in addresses {
            routes.go(Link::parse(address).unwrap().0);
        }
        routes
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
    fn opening_another_view_first_keeps_the_visit_to_watch() {
        let mut routes = Routes::new(Visits::parse("version=1\n#/n/8?step=5"));
        routes.go(Link::parse("#/solve/8").unwrap().0);
        assert_eq!(routes.link_to(View::Watch).to_string(), "#/n/8?step=5");
    }

    #[test]
    fn the_address_waits_for_a_rest_but_not_for_ever() {
        assert_eq!(Unwritten { first: 10.0, latest: 10.5 }.due(), 10.75);
        assert_eq!(Unwritten { first: 10.0, latest: 11.9 }.due(), 12.0);
    }
}

//! Where each view was left, for as long as the tab lives. `docs/links.md` describes the stored format.

use std::fmt;

use crate::model::View;
use crate::route::link::Link;

pub const STORAGE_KEY: &str = "nqueens.views";
const HEADER: &str = "version=1";

#[derive(Default)]
pub struct Visits(Vec<Link>);

impl Visits {
    /// Reads the stored form, and skips any line that is not a link.
    pub fn parse(text: &str) -> Self {
        let mut lines = text.lines();
        if lines.next() != Some(HEADER) {
            return Self::default();
        }
        Self(lines.filter_map(|line| Link::parse(line).ok()).map(|(link, _faults)| link).collect())
    }

    pub fn last(&self, view: View) -> Option<&Link> {
        self.0.iter().find(|visit| visit.view() == view)
    }

    pub fn record(&mut self, link: Link) {
        self.0.retain(|visit| visit.view() != link.view());
        self.0.push(link);
    }
}

impl fmt::Display for Visits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{HEADER}")?;
        for link in &self.0 {
            write!(f, "\n{link}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole() {
        let stored = "version=1\n#/n/8?step=5\n#/solve/8?queens=b4";
        let visits = Visits::parse(stored);
        assert_eq!(visits.last(View::Solve).unwrap().to_string(), "#/solve/8?queens=b4");
        assert_eq!(visits.to_string(), stored);
    }
}

//! Predict's score. A question counts only if its answer cannot have been seen. `docs/links.md` describes how the
//! score crosses a reload.

use crate::platform::browser::storage::{self, Area};

const STORAGE_KEY: &str = "nqueens.score";
const HEADER: &str = "version=1";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    pub right: u64,
    pub asked: u64,
    /// The furthest step that has been on screen, or asked about. A board gives away the steps that led to it, so
    /// only later ones count.
    furthest: u64,
    /// The link to the search that `furthest` refers to.
    search: String,
}

impl Score {
    /// Switches to `search`. If that is another search, the score is kept, but none of its steps counts as seen.
    pub fn follow(&mut self, search: String) {
        if self.search != search {
            (self.search, self.furthest) = (search, 0);
        }
    }

    pub fn see(&mut self, step: u64) {
        self.furthest = self.furthest.max(step);
    }

    /// Takes an answer about `step`, and returns whether it counts.
    pub fn answer(&mut self, step: u64, is_right: bool) -> bool {
        let counts = step > self.furthest;
        self.asked += u64::from(counts);
        self.right += u64::from(counts && is_right);
        self.see(step);
        counts
    }

    /// Clears the score and the steps seen, but stays with the same search.
    pub fn reset(&mut self) {
        *self = Self { search: std::mem::take(&mut self.search), ..Self::default() };
    }

    pub fn restore() -> Self {
        storage::read(Area::Tab, STORAGE_KEY).and_then(|text| Self::parse(&text)).unwrap_or_default()
    }

    pub fn store(&self) {
        // Without storage, the score lasts until a reload.
        _ = storage::write(Area::Tab, STORAGE_KEY, &self.to_text());
    }

    fn to_text(&self) -> String {
        format!("{HEADER}\n{}\n{}\n{}\n{}", self.right, self.asked, self.furthest, self.search)
    }

    fn parse(text: &str) -> Option<Self> {
        let [HEADER, right, asked, furthest, search] = text.split('\n').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            right: right.parse().ok()?,
            asked: asked.parse().ok()?,
            furthest: furthest.parse().ok()?,
            search: search.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_a_second_answer_nor_a_peek_earns_a_point() {
        let mut score = Score::default();
        score.answer(1, false);
        score.answer(1, true);
        score.answer(2, true);
        score.answer(2, true);
        score.see(5);
        score.answer(3, true);
        assert_eq!((score.right, score.asked), (1, 2));
    }

    #[test]
    fn version_1_opens_whole() {
        let stored = "version=1\n3\n4\n17\n#/n/6";
        let score = Score::parse(stored).unwrap();
        assert_eq!((score.right, score.asked, score.furthest), (3, 4, 17));
        assert_eq!(score.to_text(), stored);
        assert_eq!(Score::parse("version=2\n3\n4\n17\n#/n/6"), None);
    }
}

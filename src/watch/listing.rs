//! The programs in `listings/`. A comment such as `# @test` marks its line, or the next one if it
//! stands alone. The panel shows the lines from `@start` to `@end`.

use nqueens_engine::Event;

#[derive(Clone, Copy, PartialEq)]
pub struct Listing {
    /// The file's extension, which the settings remember.
    pub id: &'static str,
    pub language: &'static str,
    pub source: &'static str,
}

/// The listings in one folder: all five languages, or those named.
macro_rules! listings {
    ($folder:literal) => {
        listings!($folder: "solution" "py" "Python", "Solution" "java" "Java", "solution" "js" "JavaScript", "solution" "cpp" "C++", "solution" "rs" "Rust")
    };
    ($folder:literal: $($stem:literal $id:literal $language:literal),*) => {
        &[$($crate::watch::listing::Listing {
            id: $id,
            language: $language,
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/listings/", $folder, "/", $stem, ".", $id)),
        }),*]
    };
}
pub(crate) use listings;

pub struct CodeLine {
    pub text: &'static str,
    pub marks: &'static str,
}

impl Listing {
    fn lines(self) -> Vec<CodeLine> {
        let mut pending = "";
        let line = |line: &'static str| {
            let (text, marks) =
                line.split_once("# @").or(line.split_once("// @")).unwrap_or((line, std::mem::take(&mut pending)));
            if text.trim().is_empty() && !marks.is_empty() {
                pending = marks;
                return None;
            }
            Some(CodeLine { text: text.trim_end(), marks })
        };
        self.source.lines().filter_map(line).collect()
    }

    /// The whole program, without its marks.
    pub fn answer(self) -> String {
        self.lines().iter().flat_map(|line| [line.text, "\n"]).collect()
    }

    pub fn shown(self) -> Vec<CodeLine> {
        let mut lines = self.lines();
        let find = |mark| lines.iter().position(|line| line.marks.contains(mark)).unwrap_or(0);
        let (start, end) = (find("start"), find("end"));
        lines.drain(start..=end).collect()
    }
}

/// The mark of the line that has just run.
pub fn mark(event: Event, solved: bool) -> &'static str {
    match event {
        _ if solved => "found",
        Event::Start => "start",
        Event::Rejected(_) => "test",
        Event::Placed(_) => "place",
        Event::Removed(_) => "remove",
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_listing_shows_each_mark_once_and_copies_none() {
        for listing in nqueens_engine::Strategy::all(0)
            .into_iter()
            .flat_map(|strategy| crate::watch::lessons::of(strategy).listings)
        {
            for mark in ["start", "found", "test", "place", "remove"] {
                let marked = listing.shown().iter().filter(|line| line.marks.contains(mark)).count();
                assert_eq!(marked, 1, "{mark} in {}", listing.source);
            }
            assert!(!listing.answer().contains("# @") && !listing.answer().contains("// @"));
        }
    }
}

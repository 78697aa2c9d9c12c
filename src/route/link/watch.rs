//! Watch's parameters.

use nqueens_engine::{BoardSize, Square};
use nqueens_player::Mark;

use super::query::{QueryReader, QueryWriter, choice};
use super::{Link, LinkFault, Options, SearchLink, ViewLink};
use crate::model::{Algo, Choice, Mode, Panel, listing};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WatchLink {
    pub search: SearchLink,
    pub algo: Option<Algo>,
    /// The boards that a local search starts from.
    pub starts: Vec<Vec<Square>>,
    pub mode: Option<Mode>,
    /// The open panels. Without a list, the settings decide.
    pub panels: Option<Vec<Panel>>,
    /// The Code panel's language, as a file extension. If the link has none, the settings decide.
    pub listing: Option<&'static str>,
    /// Whether a small tree is drawn without a board at each node.
    pub has_plain_tree: bool,
    pub break_lines: Vec<Mark>,
    pub break_squares: Vec<Square>,
    /// The page of the Introduction, from 1.
    pub page: Option<u64>,
    /// The queens that the student has placed on the Introduction's first page.
    pub placed: Vec<Square>,
}

/// `prune` is a second name of the Figures panel.
fn read_panels(list: &str) -> Result<Vec<Panel>, LinkFault> {
    let mut panels = Vec::new();
    if matches!(list, "" | "none") {
        return Ok(panels);
    }
    for word in list.split(',') {
        let panel = if word == "prune" { Panel::Figures } else { choice("panels", word)? };
        if !panels.contains(&panel) {
            panels.push(panel);
        }
    }
    Ok(panels)
}

impl WatchLink {
    pub(super) fn read(query: &mut QueryReader) -> Self {
        Self {
            search: SearchLink::read(query),
            algo: query.choices("algo").and_then(|algos| algos.first().copied()),
            starts: query.boards("start"),
            mode: query.choice("mode"),
            panels: query.read("panels", read_panels),
            listing: query.one_of("listing", &listing::ids()),
            has_plain_tree: query.choice("boards") == Some(false),
            break_lines: query.choices("break").unwrap_or_default(),
            break_squares: query.squares("watch"),
            page: query.number("page", 1),
            placed: query.squares("placed"),
        }
    }

    pub(super) fn write(&self, query: &mut QueryWriter) {
        query.optional("mode", self.mode.map(Choice::word));
        query.optional("page", self.page);
        query.squares("placed", &self.placed);
        query.optional("algo", self.algo.map(Choice::word));
        self.search.write(query);
        query.boards("start", &self.starts);
        query.place();
        match self.panels.as_deref() {
            Some([]) => query.optional("panels", Some("none")),
            panels => query.choices("panels", panels.unwrap_or_default()),
        }
        query.optional("listing", self.listing);
        query.choice("boards", !self.has_plain_tree, true);
        query.choices("break", &self.break_lines);
        query.squares("watch", &self.break_squares);
    }

    pub fn algo(&self) -> Algo {
        self.algo.unwrap_or(Algo::USUAL)
    }

    /// The mode that is in force. A link may ask for Predict under a strategy that has no tree to predict.
    pub fn mode(&self) -> Option<Mode> {
        self.mode.filter(|&mode| mode != Mode::Predict || self.algo().capabilities().has_tree)
    }

    /// Clears the parameters that only make sense at one board size.
    pub(super) fn forget_squares(&mut self) {
        self.starts.clear();
        self.break_squares.clear();
        self.leave_introduction();
    }

    pub fn leave_introduction(&mut self) {
        self.mode = self.mode.filter(|&mode| mode != Mode::Intro);
        self.page = None;
        self.placed.clear();
    }
}

impl Link {
    /// The first page of the Introduction, which is always about four queens.
    pub fn introduction(options: Options) -> Self {
        let watch = WatchLink { mode: Some(Mode::Intro), ..WatchLink::default() };
        Self::new(ViewLink::Watch(watch), BoardSize::new(4).expect("4 is a board size"), options)
    }

    /// Reduces the link to the parameters that the Introduction uses.
    pub(super) fn into_introduction(self) -> Self {
        let WatchLink { panels, listing, page, mut placed, mode, .. } = self.part();
        let size = Self::introduction(self.options).size;
        // At another size the same square names mean other squares, so those queens are dropped.
        placed.retain(|_| self.size == size);
        let watch = WatchLink { panels, listing, page, placed, mode, ..WatchLink::default() };
        Self { size, state: ViewLink::Watch(watch), ..self }
    }

    /// The same link with another strategy. The place is kept if both strategies walk the same tree.
    pub fn with_algo(&self, algo: Algo) -> Self {
        let before = self.part::<WatchLink>().algo();
        let place = self.place.clone().filter(|_| algo.tree() == before.tree());
        Self { place, ..self.clone() }.with(|watch: &mut WatchLink| {
            watch.algo = (algo != Algo::USUAL).then_some(algo);
            watch.mode = watch.mode();
            watch.leave_introduction();
            // A local search's listing has different lines, so line breakpoints do not carry over.
            if algo.is_local() || before.is_local() {
                watch.break_lines.clear();
            }
        })
    }
}

//! The state that lives after the `#`: all that a second person needs to see the same screen.
//! `docs/links.md` describes it. Each view has a file here that reads and writes its own parameters.

mod compare;
mod debug;
mod fault;
mod query;
mod search;
mod solutions;
mod solve;
#[cfg(test)]
mod tests;
mod watch;

use std::fmt;

pub use compare::{CompareLink, RACERS, RUNS, Viewport};
pub use debug::DebugLink;
pub use fault::LinkFault;
use nqueens_engine::BoardSize;
use nqueens_player::{Place, Unit};
use query::{QueryReader, QueryWriter, decode};
pub use search::{SearchLink, set_knob};
pub use solutions::SolutionsLink;
pub use solve::SolveLink;
pub use watch::WatchLink;

use crate::i18n::{Language, number};
use crate::model::{Choice, Labels, Mode, View};

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub size: BoardSize,
    /// The view's position in its search or its list, such as a step or a solution number.
    pub place: Option<Place>,
    /// Whether playback stops at every try, or at every line, and not only at steps.
    pub in_detail: bool,
    pub options: Options,
    pub state: ViewLink,
}

/// The view on screen, with the state that only it has.
#[derive(Clone, Debug, PartialEq)]
pub enum ViewLink {
    Watch(WatchLink),
    Compare(CompareLink),
    Solve(SolveLink),
    Solutions(SolutionsLink),
    Debug(DebugLink),
}

/// The choices that hold in every view.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub workers: Option<u64>,
    pub language: Option<&'static Language>,
    pub labels: Option<Labels>,
    pub embed: bool,
}

/// A part of a link, such as one view's parameters. A control asks the router for just the part that it needs.
pub trait LinkPart: Clone + Default + PartialEq + 'static {
    fn of(link: &Link) -> Option<&Self>;

    fn of_mut(link: &mut Link) -> Option<&mut Self>;
}

/// Implements [`LinkPart`] for a type that is found by matching the link's state.
macro_rules! link_part {
    ($type:ty: $pattern:pat => $part:ident) => {
        impl LinkPart for $type {
            fn of(link: &Link) -> Option<&Self> {
                if let $pattern = &link.state { Some($part) } else { None }
            }

            fn of_mut(link: &mut Link) -> Option<&mut Self> {
                if let $pattern = &mut link.state { Some($part) } else { None }
            }
        }
    };
}

link_part!(WatchLink: ViewLink::Watch(watch) => watch);
link_part!(CompareLink: ViewLink::Compare(compare) => compare);
link_part!(SolveLink: ViewLink::Solve(solve) => solve);
link_part!(SolutionsLink: ViewLink::Solutions(solutions) => solutions);
link_part!(DebugLink: ViewLink::Debug(debug) => debug);
link_part!(SearchLink: ViewLink::Watch(WatchLink { search, .. }) | ViewLink::Compare(CompareLink { search, .. }) => search);

impl LinkPart for Link {
    fn of(link: &Link) -> Option<&Self> {
        Some(link)
    }

    fn of_mut(link: &mut Link) -> Option<&mut Self> {
        Some(link)
    }
}

impl Default for Link {
    fn default() -> Self {
        Self::first_screen(View::Watch, BoardSize::CHESS, Options::default())
    }
}

impl Link {
    pub fn new(state: ViewLink, size: BoardSize, options: Options) -> Self {
        Self { size, place: None, in_detail: false, options, state }
    }

    pub fn first_screen(view: View, size: BoardSize, options: Options) -> Self {
        let state = match view {
            View::Watch => ViewLink::Watch(WatchLink::default()),
            View::Compare => ViewLink::Compare(CompareLink::default()),
            View::Solve => ViewLink::Solve(SolveLink::default()),
            View::Solutions => ViewLink::Solutions(SolutionsLink::default()),
            View::Debug => ViewLink::Debug(DebugLink::default()),
        };
        Self::new(state, size, options)
    }

    pub fn view(&self) -> View {
        match self.state {
            ViewLink::Watch(_) => View::Watch,
            ViewLink::Compare(_) => View::Compare,
            ViewLink::Solve(_) => View::Solve,
            ViewLink::Solutions(_) => View::Solutions,
            ViewLink::Debug(_) => View::Debug,
        }
    }

    /// A copy of one part, or its default if the link is to a view that lacks it.
    pub fn part<P: LinkPart>(&self) -> P {
        P::of(self).cloned().unwrap_or_default()
    }

    /// The same link with one part changed.
    pub fn with<P: LinkPart>(mut self, change: impl FnOnce(&mut P)) -> Self {
        if let Some(part) = P::of_mut(&mut self) {
            change(part);
        }
        self
    }

    /// The same screen with an empty board of another size.
    pub fn resized(&self, size: BoardSize) -> Self {
        Self { size, place: None, ..self.clone() }
            .with(SearchLink::clear_board)
            .with(WatchLink::forget_squares)
            .with(SolveLink::clear_board)
    }

    /// Parses an address from its `#` on. A bad parameter is left out, and returned as a fault. A bad view or size is
    /// an error, because the parameters mean nothing without them.
    pub fn parse(hash: &str) -> Result<(Self, Vec<LinkFault>), LinkFault> {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        let (view, size) = read_path(path)?;
        let mut query = QueryReader::new(query, size);
        let state = match view {
            View::Watch => ViewLink::Watch(WatchLink::read(&mut query)),
            View::Compare => ViewLink::Compare(CompareLink::read(&mut query)),
            View::Solve => ViewLink::Solve(SolveLink::read(&mut query)),
            View::Solutions => ViewLink::Solutions(SolutionsLink::read(&mut query)),
            View::Debug => ViewLink::Debug(DebugLink::read(&mut query)),
        };
        let place = query.place(view.units());
        let is_at_a_try = place.as_ref().is_some_and(|place| place.unit == Unit::Try);
        let in_detail = view.detail_word().is_some_and(|word| query.one_of("detail", &[word, "steps"]) == Some(word));
        let options = Options {
            workers: query.number("workers", 1),
            language: query.language("lang"),
            labels: query.choice("labels"),
            embed: query.choice("embed").unwrap_or(false),
        };

        let mut link = Self { size, place, in_detail: in_detail || is_at_a_try, options, state };
        if link.part::<WatchLink>().mode == Some(Mode::Intro) {
            link = link.into_introduction();
        }
        if let Err(error) = link.part::<SearchLink>().board(size).problem() {
            query.faults.push(LinkFault::Problem(error, size));
            link = link.resized(size);
        }
        Ok((link, query.faults))
    }
}

fn read_path(path: &str) -> Result<(View, BoardSize), LinkFault> {
    let path = decode(path.strip_prefix('/').unwrap_or(path));
    if path.is_empty() {
        return Ok((View::Watch, BoardSize::CHESS));
    }
    let (view, size) = path.split_once('/').map_or((&*path, None), |(view, size)| (view, Some(size)));
    let view = View::from_word(view).ok_or_else(|| LinkFault::View(view.into()))?;
    let Some(size) = size.map(|size| size.trim_end_matches('/')) else { return Ok((view, BoardSize::CHESS)) };
    Ok((view, number::board_size(size).ok_or_else(|| LinkFault::Size(size.into()))?))
}

/// Writes the link from its `#` on, and leaves out each parameter that has its default value.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = QueryWriter::new(self);
        match &self.state {
            ViewLink::Watch(watch) => watch.write(&mut query),
            ViewLink::Compare(compare) => compare.write(&mut query),
            ViewLink::Solve(solve) => solve.write(&mut query),
            ViewLink::Solutions(solutions) => solutions.write(&mut query),
            ViewLink::Debug(debug) => debug.write(&mut query),
        }
        query.optional("workers", self.options.workers);
        query.optional("lang", self.options.language.map(|language| language.code));
        query.optional("labels", self.options.labels.map(Choice::word));
        query.flag("embed", self.options.embed);
        write!(f, "#/{}/{}{}", self.view().word(), self.size, query.text)
    }
}

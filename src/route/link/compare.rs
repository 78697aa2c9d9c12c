//! Compare's parameters.

use std::ops::RangeInclusive;

use nqueens_player::Goal;

use super::query::{QueryReader, QueryWriter};
use super::{LinkFault, SearchLink};
use crate::i18n::number;
use crate::model::{Algo, Choice, ComparePane};

/// How many boards race.
pub const RACERS: RangeInclusive<usize> = 2..=4;
/// How many seeds Trials runs.
pub const RUNS: RangeInclusive<u64> = 1..=1_000_000;
const USUAL_RUNS: u64 = 1000;
const ZOOM_NAMES: [&str; 2] = ["zoom", "formula-zoom"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct CompareLink {
    pub pane: ComparePane,
    pub search: SearchLink,
    /// The strategies of the pane on screen.
    pub algos: Vec<Algo>,
    /// The race's strategies, saved here while `algos` holds those of Trials.
    pub racers_aside: Option<Vec<Algo>>,
    pub goal: Goal,
    pub growth_as_table: bool,
    pub runs: Option<u64>,
    /// The size of the board in A million queens.
    pub rows: Option<u64>,
    /// The seed of the large board's search.
    pub shuffle: Option<u64>,
    /// The viewports on the large board's two solutions: the one found by search, and the one from the formula.
    pub zooms: [Option<Viewport>; 2],
}

/// The part of a huge board that is in view, measured in squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub top: f64,
    pub left: f64,
    pub side: f64,
}

impl Viewport {
    fn parse(text: &str) -> Result<Self, LinkFault> {
        match text.split(',').map(number::decimal).collect::<Vec<_>>()[..] {
            [Some(top), Some(left), Some(side)] if top.max(left).max(side) < 1e9 => Ok(Self { top, left, side }),
            _ => Err(LinkFault::Zoom(text.into())),
        }
    }

    fn to_text(self) -> String {
        [self.top, self.left, self.side].map(|squares| ((squares * 100.0).round() / 100.0).to_string()).join(",")
    }
}

impl CompareLink {
    pub(super) fn read(query: &mut QueryReader) -> Self {
        Self {
            pane: query.choice("pane").unwrap_or_default(),
            search: SearchLink::read(query),
            algos: read_algos(query, "algo").unwrap_or_default(),
            racers_aside: read_algos(query, "racers"),
            goal: query.choice("goal").unwrap_or_default(),
            growth_as_table: query.choice("table").unwrap_or(false),
            runs: query.read("runs", Self::read_runs),
            rows: query.number("rows", 1),
            shuffle: query.number("shuffle", 0),
            zooms: ZOOM_NAMES.map(|name| query.read(name, Viewport::parse)),
        }
    }

    pub(super) fn write(&self, query: &mut QueryWriter) {
        query.choice("pane", self.pane, ComparePane::Race);
        query.choices("algo", &self.algos);
        query.choices("racers", self.racers_aside.as_deref().unwrap_or_default());
        self.search.write(query);
        query.optional("runs", self.runs);
        query.choice("goal", self.goal, Goal::First);
        query.place();
        query.flag("table", self.growth_as_table);
        query.optional("rows", self.rows);
        query.optional("shuffle", self.shuffle);
        for (name, zoom) in ZOOM_NAMES.into_iter().zip(self.zooms) {
            query.optional(name, zoom.map(Viewport::to_text));
        }
    }

    pub fn read_runs(text: &str) -> Result<u64, LinkFault> {
        number::whole(text).filter(|runs| RUNS.contains(runs)).ok_or_else(|| LinkFault::Runs(text.into()))
    }

    pub fn runs(&self) -> u64 {
        self.runs.unwrap_or(USUAL_RUNS)
    }

    /// The strategies in the race and in Growth. If the link names only one, a second is added.
    pub fn racers(&self) -> Vec<Algo> {
        match self.algos[..] {
            [] => vec![Algo::Scan, Algo::Arrays, Algo::Mrv],
            [Algo::Arrays] => vec![Algo::Arrays, Algo::Mrv],
            [one] => vec![one, Algo::Arrays],
            _ => self.algos.clone(),
        }
    }

    /// The strategies in Trials: the random ones among those chosen, or else all that are random.
    pub fn tried(&self) -> Vec<Algo> {
        let mut tried: Vec<Algo> = Algo::ALL.iter().copied().filter(|algo| algo.is_local()).collect();
        if tried.iter().any(|algo| self.algos.contains(algo)) {
            tried.retain(|algo| self.algos.contains(algo));
        }
        tried
    }

    /// Sets the strategies of the pane on screen. A choice in Trials does not change the race's strategies.
    pub fn choose(&mut self, algos: Vec<Algo>) {
        if self.pane == ComparePane::Trials && self.racers_aside.is_none() {
            self.racers_aside = Some(self.racers());
        }
        self.algos = algos;
    }

    pub fn show_pane(&mut self, pane: ComparePane) {
        self.pane = pane;
        if let Some(racers) = self.racers_aside.take_if(|_| pane != ComparePane::Trials) {
            self.algos = racers;
        }
    }
}

/// Reads a list of strategies. A list that is too long is truncated, and reported as a fault.
fn read_algos(query: &mut QueryReader, name: &'static str) -> Option<Vec<Algo>> {
    let mut algos: Vec<Algo> = query.choices(name)?;
    if algos.len() > *RACERS.end() {
        let words: Vec<&str> = algos.iter().map(|algo| algo.word()).collect();
        query.faults.push(LinkFault::Racers(words.join(",")));
        algos.truncate(*RACERS.end());
    }
    Some(algos)
}

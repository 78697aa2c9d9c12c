//! One search on screen: the player, and the signals through which the page sees it.

use leptos::prelude::*;
use nqueens_engine::{BoardSize, Event, Grain, Line, Problem, Search, Square, Strategy, Target, Walk};

use super::indexing::Indexing;
use super::journey::Journey;
use super::lessons::{self, Lesson};
use super::quiz::Quiz;
use crate::app::{App, Facts, Names, Topic};
use crate::browser::frames;
use crate::link::{Link, Unit};
use crate::number;
use crate::player::{Extent, Pace, Player, Seek, Snapshot};
use crate::settings::LINGER;
use crate::text::excerpt;
use crate::widgets::transport::Command;

#[derive(Clone, Copy)]
pub struct Session {
    pub app: App,
    pub size: BoardSize,
    pub problem: StoredValue<Problem>,
    pub strategy: Strategy,
    pub lesson: &'static Lesson,
    pub names: Signal<Names>,
    pub snapshot: RwSignal<Snapshot>,
    pub extent: RwSignal<Extent>,
    pub playing: RwSignal<bool>,
    pub grain: RwSignal<Grain>,
    pub pace: Memo<Pace>,
    pub indexing: Indexing,
    pub journey: Journey,
    pub quiz: Quiz,
    /// The square under the pointer or with the focus.
    pub pointed: RwSignal<Option<Square>>,
    /// The line whose array entry is under the pointer or has the focus.
    pub lit: RwSignal<Option<(Line, usize)>>,
    player: StoredValue<Player, LocalStorage>,
    /// A second search, which panels may move without disturbing the player.
    scratch: StoredValue<Box<dyn Search>, LocalStorage>,
    /// A position that was asked for and does not exist, as it was written.
    refused: RwSignal<Option<(Unit, String)>>,
}

impl Session {
    pub fn start(app: App, problem: Problem) -> Self {
        let (size, strategy) = (problem.size(), app.opened.read_untracked().strategy());
        let player = Player::new(&problem, strategy);
        let mut scratch = strategy.start(&problem);
        let (snapshot, playing) = (RwSignal::new(player.snapshot()), RwSignal::new(false));
        let pace = Memo::new(move |_| match app.speed.get().pace() {
            _ if !playing.get() => Pace::Calm,
            Pace::Brisk if app.is_on(LINGER) && snapshot.read().solved => Pace::Calm,
            pace => pace,
        });
        let session = Self {
            app,
            size,
            strategy,
            lesson: lessons::of(strategy),
            names: Signal::derive(move || app.names(size)),
            snapshot,
            extent: RwSignal::new(player.extent()),
            playing,
            grain: RwSignal::new(player.grain()),
            pace,
            indexing: Indexing::new(scratch.as_walk().map(Walk::estimate)),
            journey: Journey::new(),
            quiz: Quiz::new(),
            pointed: RwSignal::new(None),
            lit: RwSignal::new(None),
            problem: StoredValue::new(problem),
            player: StoredValue::new_local(player),
            scratch: StoredValue::new_local(scratch),
            refused: RwSignal::new(None),
        };
        session.indexing.begin(session);
        app.follow_link(move |link| session.open(link));
        session.explain_refusals();
        frames::while_running(playing.into(), move |seconds| session.tick(seconds));
        session
    }

    /// Changes the player, and shows the result.
    pub fn update<T>(self, change: impl FnOnce(&mut Player) -> T) -> T {
        let result = change(&mut self.player.write_value());
        self.publish();
        result
    }

    /// Asks the player something that leaves it where it is.
    pub fn ask<T>(self, question: impl FnOnce(&mut Player) -> T) -> T {
        question(&mut self.player.write_value())
    }

    /// Lends a search that stands where `snapshot` does.
    pub fn with_search<T>(self, snapshot: &Snapshot, look: impl FnOnce(&mut dyn Search) -> T) -> T {
        let mut scratch = self.scratch.write_value();
        scratch.restore(&snapshot.position);
        look(&mut **scratch)
    }

    /// The same, if the strategy has a tree.
    pub fn with_walk<T>(self, snapshot: &Snapshot, look: impl FnOnce(&mut Walk) -> T) -> Option<T> {
        self.with_search(snapshot, |search| search.as_walk().map(look))
    }

    /// The snapshot, which holds still while playback is faster than `pace`.
    pub fn held_above(self, pace: Pace) -> Memo<Snapshot> {
        Memo::new(move |last| {
            last.filter(|_| self.pace.get() > pace).cloned().unwrap_or_else(|| self.pace.with(|_| self.snapshot.get()))
        })
    }

    pub fn all_queens(self, snapshot: &Snapshot) -> Vec<Square> {
        [self.problem.read_value().fixed(), &snapshot.queens].concat()
    }

    /// Does what the user asked for, in place of whatever they asked for before.
    pub fn act(self, action: impl FnOnce(Self)) {
        self.journey.cancel();
        self.refused.set(None);
        self.app.notices.clear(Topic::Input);
        untrack(|| action(self));
        self.app.write_address();
    }

    pub fn command(self, command: Command) {
        self.act(|session| {
            let Snapshot { position, solved, .. } = session.snapshot.get();
            let found = position.counters.solutions;
            match command {
                Command::Toggle if session.playing.get() => session.update(Player::pause),
                Command::Toggle => session.update(|player| player.play(session.app.speed.get())),
                Command::Previous => session.update(Player::previous),
                Command::Next => session.update(Player::next),
                Command::First => session.seek(Target::Step(0), None),
                Command::Last => session.seek(Target::End, None),
                Command::Scrub(step) => session.seek(Target::Step(step), None),
                Command::NextSolution => session.seek(Target::Solution(found + 1), None),
                Command::PreviousSolution => match found - u64::from(solved) {
                    0 => session.app.notices.show(Topic::Input, t!(no_earlier_solution)),
                    number => session.seek(Target::Solution(number), None),
                },
            }
        });
    }

    /// Goes to a position as it was typed or linked.
    pub fn seek_text(self, unit: Unit, text: String) {
        let target = number::whole(&text).and_then(|number| match unit {
            Unit::Step | Unit::Work => Some(Target::Step(number)),
            Unit::Try => (number > 0).then_some(Target::Try(number)),
            Unit::Solution => (number > 0).then_some(Target::Solution(number)),
        });
        match target {
            Some(target) => self.seek(target, Some((unit, text))),
            None => self.refused.set(Some((unit, text))),
        }
    }

    pub fn seek(self, target: Target, written: Option<(Unit, String)>) {
        match self.update(|player| player.seek(&target)) {
            Seek::Arrived => {}
            Seek::PastEnd => self.past_end(written),
            Seek::Far(from) => self.journey.start(self, from, target, written),
        }
    }

    pub fn past_end(self, written: Option<(Unit, String)>) {
        match written {
            Some(_) => self.refused.set(written),
            None if self.extent.get_untracked().counters.solutions == 0 => {
                self.app.notices.show(Topic::Input, self.no_solution())
            }
            None => self.app.notices.show(Topic::Input, t!(no_later_solution)),
        }
    }

    fn no_solution(self) -> String {
        if self.strategy.is_complete() { t!(no_solution_exists) } else { t!(run_gave_up) }
    }

    fn tick(self, seconds: f64) {
        let (speed, linger) = untrack(|| (self.app.speed.get(), self.app.is_on(LINGER)));
        self.update(|player| player.tick(seconds, speed, linger));
        if !self.playing.get_untracked() {
            self.app.write_address();
        }
    }

    fn publish(self) {
        let player = self.player.read_value();
        let (snapshot, extent) = (player.snapshot(), player.extent());
        let (now, totals) = (snapshot.position.counters, extent.exact.then_some(extent.counters));
        self.app.facts.set(Facts {
            step: Some(now.steps),
            steps: totals.map(|totals| totals.steps),
            solutions: Some(now.solutions),
            total: totals.map(|totals| totals.solutions),
            tries: Some(now.tries),
            ..Facts::default()
        });
        self.app.link.update(|link| {
            link.every_try = player.grain() == Grain::Try;
            link.at = match snapshot.event {
                Event::Start => None,
                Event::Rejected(_) => Some((Unit::Try, now.tries.to_string())),
                _ => Some((Unit::Step, now.steps.to_string())),
            };
        });
        set_if_changed(self.snapshot, snapshot);
        set_if_changed(self.extent, extent);
        set_if_changed(self.playing, player.is_playing());
        set_if_changed(self.grain, player.grain());
    }

    fn open(self, link: &Link) {
        self.journey.cancel();
        self.refused.set(None);
        self.update(|player| player.set_grain(if link.every_try { Grain::Try } else { Grain::Step }));
        let (unit, text) = link.at.clone().unwrap_or((Unit::Step, "0".into()));
        self.seek_text(unit, text);
    }

    /// The message gains its upper bound as soon as the totals are known.
    fn explain_refusals(self) {
        let totals =
            Memo::new(move |_| Some(self.extent.get()).filter(|extent| extent.exact).map(|extent| extent.counters));
        Effect::new(move || {
            let Some((unit, text)) = self.refused.get() else { return };
            let (value, totals) = (excerpt(&text), totals.get());
            let message = match (unit, totals) {
                (Unit::Step | Unit::Work, Some(totals)) => t!(bad_step, value = value, last = totals.steps),
                (Unit::Try, Some(totals)) => t!(bad_try, value = value, last = totals.tries),
                (Unit::Solution, Some(totals)) if totals.solutions == 0 => {
                    t!(bad_solution_none, value = value, why = self.no_solution())
                }
                (Unit::Solution, Some(totals)) => t!(bad_solution, value = value, last = totals.solutions),
                (Unit::Step | Unit::Work, None) => {
                    t!(bad_step, value = value, last = t!(unknown_last, most = u64::MAX))
                }
                (Unit::Try, None) => t!(bad_try, value = value, last = t!(unknown_last, most = u64::MAX)),
                (Unit::Solution, None) => t!(bad_solution, value = value, last = t!(unknown_last, most = u64::MAX)),
            };
            self.app.notices.show(Topic::Input, message);
        });
    }
}

fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

//! One race on screen, and the signals through which the page sees it.
//!
//! A far destination is approached a few milliseconds in each frame. Checks cannot be indexed as
//! steps are, so a worker would only do the same walk.

use leptos::prelude::*;
use nqueens_engine::{Problem, Strategy};

use super::race::{Destination, Moment, Race, Standing};
use crate::app::{App, Topic};
use crate::browser::task::Slot;
use crate::browser::{frames, now};
use crate::link::Unit;
use crate::number;
use crate::player::{Clock, Speed};
use crate::text::excerpt;
use crate::widgets::transport::{Command, Playhead};

const SLICE_SECONDS: f64 = 0.006;
/// Unasked, the race is run ahead for this many frames, to learn how it ends.
const SURVEY_FRAMES: usize = 180;
const USUAL_SPEED: u8 = 8;

#[derive(Clone, Copy)]
pub struct Contest {
    pub app: App,
    pub speed: RwSignal<Speed>,
    pub playhead: RwSignal<Playhead>,
    pub standings: RwSignal<Vec<Standing>>,
    pub results: RwSignal<Vec<Option<Standing>>>,
    /// How far the way to a far destination has come.
    pub running_ahead: RwSignal<Option<u64>>,
    race: StoredValue<Race, LocalStorage>,
    shown: StoredValue<Moment>,
    clock: StoredValue<Option<Clock>>,
    travel: Slot,
}

impl Contest {
    pub fn start(app: App, problem: &Problem, strategies: &[Strategy]) -> Self {
        let race = Race::new(problem, strategies, app.opened.read_untracked().goal);
        let contest = Self {
            app,
            speed: RwSignal::new(Speed::at_notch(USUAL_SPEED)),
            playhead: RwSignal::default(),
            standings: RwSignal::new(race.standings()),
            results: RwSignal::new(race.results.clone()),
            running_ahead: RwSignal::default(),
            shown: StoredValue::new(race.moment()),
            race: StoredValue::new_local(race),
            clock: StoredValue::new(None),
            travel: Slot::new(),
        };
        Slot::new().start(contest.survey());
        app.follow_link(move |link| contest.seek_text(link.at.as_ref().map_or("0", |at| &at.1)));
        frames::while_running(Memo::new(move |_| contest.playhead.read().playing).into(), move |seconds| {
            contest.tick(seconds)
        });
        contest
    }

    /// Works towards `destination` for one slice of time, from `from`.
    fn slice(self, from: &Moment, destination: Destination) -> (Moment, bool) {
        let (mut race, deadline) = (self.race.write_value(), now() + SLICE_SECONDS);
        race.restore(from);
        let arrived = race.head_for(destination, &|| now() < deadline);
        (race.moment(), arrived)
    }

    async fn survey(self) {
        let (mut reached, mut ended) = (self.shown.get_value(), false);
        for frame in 0..SURVEY_FRAMES {
            if ended {
                break;
            }
            (reached, ended) = self.slice(&reached, Destination::Work(u64::MAX));
            if ended || frame % 20 == 0 {
                self.show(self.shown.get_value());
            }
            frames::next().await;
        }
    }

    fn show(self, moment: Moment) {
        let mut race = self.race.write_value();
        race.restore(&moment);
        let (position, at_end) = (moment.work, race.length() == Some(moment.work));
        self.clock.update_value(|clock| _ = clock.take_if(|_| at_end));
        self.playhead.set(Playhead {
            playing: self.clock.read_value().is_some(),
            at_start: position == 0,
            at_end,
            position,
            length: race.known,
        });
        self.standings.set(race.standings());
        self.results.maybe_update(|results| std::mem::replace(results, race.results.clone()) != *results);
        self.app.link.write().at = (position > 0).then(|| (Unit::Work, position.to_string()));
        self.shown.set_value(moment);
    }

    fn tick(self, seconds: f64) {
        let due = self.clock.write_value().as_mut().map_or(0, |clock| clock.tick(seconds, self.speed.get_untracked()));
        let shown = self.shown.get_value();
        if due > 0 {
            self.show(self.slice(&shown, Destination::Work(shown.work + due)).0);
        }
        if !self.playhead.read_untracked().playing {
            self.app.write_address();
        }
    }

    /// Stops playing, and stays where the race is shown.
    pub fn halt(self) {
        self.travel.cancel();
        self.running_ahead.set(None);
        self.clock.set_value(None);
        self.show(self.shown.get_value());
    }

    async fn reach(self, destination: Destination) -> Moment {
        let mut from = self.shown.get_value();
        loop {
            let (reached, arrived) = self.slice(&from, destination);
            self.running_ahead.set((!arrived).then_some(reached.work));
            if arrived {
                return reached;
            }
            from = reached;
            frames::next().await;
        }
    }

    pub fn seek_text(self, text: &str) {
        self.halt();
        let (wanted, value) = (number::whole(text), excerpt(text));
        self.travel.start(async move {
            let reached = self.reach(Destination::Work(wanted.unwrap_or(0))).await;
            if wanted == Some(reached.work) {
                return self.show(reached);
            }
            let last =
                self.race.read_value().length().map_or_else(|| t!(unknown_last, most = u64::MAX), crate::text::grouped);
            self.app.notices.show(Topic::Input, t!(bad_work, value = value, last = last));
        });
    }

    pub fn command(self, command: Command) {
        let (was, here) = (self.playhead.get_untracked(), self.shown.get_value());
        self.app.notices.clear(Topic::Input);
        self.halt();
        self.travel.start(async move {
            let destination = match command {
                Command::Toggle if was.playing || !was.at_end => Destination::Work(here.work),
                Command::Toggle | Command::First => Destination::Work(0),
                Command::Last => Destination::Work(u64::MAX),
                Command::Scrub(work) => Destination::Work(work),
                Command::Next => Destination::Steps(here.steps + 1),
                Command::NextSolution => Destination::Solutions(here.solutions + 1),
                Command::Previous => {
                    Destination::Steps(self.reach(Destination::Work(here.work.saturating_sub(1))).await.steps)
                }
                Command::PreviousSolution => {
                    Destination::Solutions(self.reach(Destination::Work(here.work.saturating_sub(1))).await.solutions)
                }
            };
            let reached = self.reach(destination).await;
            self.clock.set_value(
                (command == Command::Toggle && !was.playing).then(|| Clock::started(self.speed.get_untracked())),
            );
            self.show(reached);
            self.app.write_address();
        });
    }
}

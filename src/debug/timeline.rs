//! A program's recording as a timeline, which moves by steps or by lines.

use std::ops::Deref;
use std::sync::Arc;

use nqueens_debugger::{Place, Recording, Step};

use super::moves;
use crate::link::{self, Link, Unit};
use crate::playback::Playable;
use crate::player::{Direction, Jump, Marks, Playhead, Seek, Timeline};
use crate::text::excerpt;
use crate::widgets::Tally;

/// A recording is large, so two are equal only if they are the same one.
#[derive(Clone)]
pub struct SharedRecording(Arc<Recording>);

impl SharedRecording {
    pub fn new(recording: Recording) -> Self {
        Self(Arc::new(recording))
    }
}

impl PartialEq for SharedRecording {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for SharedRecording {
    type Target = Recording;

    fn deref(&self) -> &Recording {
        &self.0
    }
}

#[derive(Clone, PartialEq)]
pub struct Frame {
    pub recording: Option<SharedRecording>,
    pub place: Place,
    pub every_line: bool,
}

impl Frame {
    pub fn steps(&self) -> Tally {
        Tally {
            so_far: self.place.step as u64,
            total: Some(self.recording.as_ref().map_or(0, |recording| recording.steps.len() as u64)),
        }
    }

    pub fn solutions(&self) -> Tally {
        let at =
            |step: u64| self.recording.as_ref().map_or(0, |recording| recording.solutions_at(step as usize).into());
        Tally { so_far: at(self.steps().so_far), total: self.steps().total.map(at) }
    }

    /// The step that was taken at this very moment, if one was.
    pub fn step_here(&self) -> Option<Step> {
        let step = *self.recording.as_ref()?.steps.get(self.place.step.checked_sub(1)?)?;
        (step.moment as usize == self.place.moment).then_some(step)
    }
}

pub struct RecordingTimeline {
    recording: Option<SharedRecording>,
    place: Place,
    pub every_line: bool,
    pub breakpoints: Vec<u32>,
    /// The link's place, while the recording that has it is still to come.
    awaited: Option<link::Place>,
    /// Playback has come to a breakpoint, and stops there as it does at the end.
    is_at_breakpoint: bool,
}

impl RecordingTimeline {
    pub fn new(recording: Option<SharedRecording>) -> Self {
        Self {
            recording,
            place: Place::default(),
            every_line: false,
            breakpoints: Vec::new(),
            awaited: None,
            is_at_breakpoint: false,
        }
    }

    /// Takes up another recording, at the place that the link names.
    pub fn show(&mut self, recording: Option<SharedRecording>, link: &Link) {
        // A link can name the last step, but not the end of the run after it, where the output is whole.
        let is_same_run_at_its_end = |(old, new): &(&SharedRecording, &SharedRecording)| {
            old.problem == new.problem && self.place == old.end() && self.place != Place::default()
        };
        let end =
            self.recording.as_ref().zip(recording.as_ref()).filter(is_same_run_at_its_end).map(|(_, new)| new.end());
        self.recording = recording;
        if let Some(end) = end.filter(|_| self.awaited.is_none()) {
            return self.go_to(end);
        }
        self.place = Place::default();
        self.awaited = link.place.clone();
        if let Some(place) = link.place.as_ref().and_then(|place| self.find(place)) {
            self.go_to(place);
        }
    }

    pub fn by_lines(&self) -> bool {
        self.every_line && self.recording.as_ref().is_some_and(|recording| recording.has_lines)
    }

    fn go_to(&mut self, place: Place) {
        self.place = place;
        self.awaited = None;
    }

    fn find(&self, place: &link::Place) -> Option<Place> {
        let recording = self.recording.as_ref()?;
        let number = usize::try_from(place.number()?).ok()?;
        match place.unit {
            Unit::Moment => {
                (recording.has_lines && number <= recording.end().moment).then(|| recording.place_of_moment(number))
            }
            Unit::Solution => solution(recording, number),
            _ => (number <= recording.steps.len()).then(|| recording.place_of_step(number)),
        }
    }
}

/// The step that completes a solution, numbered from 1.
fn solution(recording: &Recording, number: usize) -> Option<Place> {
    let index = recording.steps.partition_point(|step| (step.solutions as usize) < number);
    (number > 0 && index < recording.steps.len()).then(|| recording.place_of_step(index + 1))
}

pub fn marks(recording: Option<&Recording>) -> Marks {
    let Some(recording) = recording else { return Marks::Ticks(Vec::new()) };
    let steps = recording.steps.len();
    let total = recording.solutions_at(steps) as usize;
    // Where there are too many to tell apart, a tick stands for several.
    let numbers = (1..=total).step_by(total / Marks::MAX_TICKS as usize + 1);
    Marks::Ticks(numbers.filter_map(|number| Some(solution(recording, number)?.step as f64 / steps as f64)).collect())
}

impl Timeline for RecordingTimeline {
    type Frame = Frame;
    type Target = Place;
    type Checkpoint = ();

    fn frame(&self) -> Frame {
        Frame { recording: self.recording.clone(), place: self.place, every_line: self.every_line }
    }

    fn playhead(&self) -> Playhead {
        let end = self.recording.as_ref().map_or(Place::default(), |recording| recording.end());
        Playhead {
            position: self.place.step as u64,
            length: end.step as u64,
            is_length_exact: true,
            at_start: self.place == Place::default(),
            at_end: self.place == end,
        }
    }

    fn advance(&mut self, moves: u64, stop_at_solution: bool) -> bool {
        self.is_at_breakpoint = false;
        let Some(recording) = self.recording.clone() else { return false };
        for _ in 0..moves {
            let next = moves::next(&recording, self.place, Direction::Forward, self.by_lines());
            let on_the_way = self.place.moment + 1..=next.moment;
            if let Some(place) = moves::breakpoint_among(&recording, on_the_way, &self.breakpoints) {
                self.go_to(place);
                self.is_at_breakpoint = true;
                return false;
            }
            let is_new_solution = next.step > self.place.step && recording.is_solved_at(next.step);
            self.go_to(next);
            if is_new_solution && stop_at_solution {
                return true;
            }
        }
        false
    }

    fn must_pause(&self) -> bool {
        self.is_at_breakpoint || self.playhead().at_end
    }

    fn step(&mut self, direction: Direction) {
        if let Some(recording) = self.recording.clone() {
            self.go_to(moves::next(&recording, self.place, direction, self.by_lines()));
        }
    }

    fn target_of(&mut self, jump: &Jump) -> Option<Place> {
        let is_awaited = matches!(jump, Jump::Written(place) if Some(place) == self.awaited.as_ref());
        let Some(recording) = &self.recording else {
            return (is_awaited || matches!(jump, Jump::First | Jump::Last | Jump::Scrub(_))).then(Place::default);
        };
        let found = recording.solutions_at(self.place.step) as usize;
        match jump {
            Jump::First => Some(Place::default()),
            Jump::Last => Some(recording.end()),
            Jump::Scrub(step) => Some(recording.place_of_step(recording.steps.len().min(*step as usize))),
            Jump::NextSolution => solution(recording, found + 1),
            Jump::PreviousSolution => solution(recording, found)
                .filter(|&place| place < self.place)
                .or_else(|| solution(recording, found.checked_sub(1)?)),
            Jump::Written(place) => self.find(place),
        }
    }

    fn seek(&mut self, place: &Place) -> Seek<()> {
        if self.recording.is_some() {
            self.go_to(*place);
        }
        Seek::Arrived
    }
}

impl Playable for RecordingTimeline {
    fn open(&mut self, link: &Link) {
        self.every_line = link.in_detail;
        self.awaited = link.place.clone();
    }

    fn write_place(&self, link: &mut Link) {
        link.in_detail = self.every_line;
        let Some(recording) = self.recording.as_ref().filter(|_| self.awaited.is_none()) else { return };
        link.place = if self.place == Place::default() {
            None
        } else if recording.has_lines && self.place != recording.place_of_step(self.place.step) {
            Some(link::Place::new(Unit::Moment, self.place.moment as u64))
        } else {
            Some(link::Place::new(Unit::Step, self.place.step as u64))
        };
    }

    fn explain_refusal(jump: &Jump, frame: &Frame) -> String {
        let last = |tally: Tally| tally.total.unwrap_or(0);
        match jump {
            _ if frame.recording.is_none() => t!(run_first),
            Jump::Written(place) if place.unit != Unit::Solution => {
                t!(bad_step, value = excerpt(&place.written), last = last(frame.steps()))
            }
            _ if last(frame.solutions()) == 0 => t!(no_solution_recorded),
            Jump::Written(place) => t!(bad_solution, value = excerpt(&place.written), last = last(frame.solutions())),
            Jump::PreviousSolution => t!(no_earlier_solution),
            _ => t!(no_later_solution),
        }
    }
}

//! Connects a player to signals. Watch, the race and Debug each have one [`Playback`], and share these controls.

mod controls;
mod far_seek;
mod refusal;
pub mod scene;
mod searches;
mod tree;

pub use controls::{DetailSwitch, MoveButtons, PartlyKnown, PlaybackControls};
pub use far_seek::FarSeekCard;
use far_seek::FarSeekStatus;
use leptos::prelude::*;
use nqueens_player::{Command, Extent, Jump, Pace, Player, Playhead, SeekRefusal, Speed, Timeline};
pub use searches::{Recorder, RecordingProgress};
pub use tree::PathTree;

use crate::model::settings::LINGER;
use crate::platform::browser::frames;
use crate::platform::lasting::Lasting;
use crate::platform::notices::{Notices, Topic};
use crate::platform::task::Task;
use crate::route::link::Link;
use crate::route::{Preferences, Router};

/// A timeline whose frames can be put into signals.
pub trait Playable: Timeline<Frame: Send + Sync> + 'static {}

impl<T: Timeline<Frame: Send + Sync> + 'static> Playable for T {}

/// What happens to a command while no timeline is loaded.
#[derive(Clone, Copy)]
pub enum WhileEmpty {
    /// The command is queued for the timeline that is being prepared.
    Wait,
    /// The command is dropped, and the user is asked to run a program first, or to wait if one is running.
    AskForRun { is_running: Signal<bool> },
}

/// A playback lasts as long as its view, and each [`Subject`](crate::route::Subject) loads a timeline into it. The
/// playback writes the timeline's place into the link.
pub struct Playback<T: Playable> {
    pub speed: Lasting<Speed>,
    player: StoredValue<Option<Player<T>>, LocalStorage>,
    frame: Lasting<Option<T::Frame>>,
    playhead: Lasting<Playhead>,
    playing: Lasting<bool>,
    far_seek: Lasting<Option<FarSeekStatus>>,
    far_seek_task: Task,
    /// The refusal that has already been shown as a message, so that it is not shown twice.
    refusal: StoredValue<Option<SeekRefusal>>,
    while_empty: WhileEmpty,
    waiting: StoredValue<Vec<Command>>,
    router: Router,
    notices: Notices,
}

impl<T: Playable> Clone for Playback<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Playable> Copy for Playback<T> {}

impl<T: Playable> Playback<T> {
    pub fn new(speed: Lasting<Speed>, while_empty: WhileEmpty) -> Self {
        let playback = Self {
            speed,
            player: StoredValue::new_local(None),
            frame: Lasting::new(None),
            playhead: Lasting::default(),
            playing: Lasting::default(),
            far_seek: Lasting::default(),
            far_seek_task: Task::new(),
            refusal: StoredValue::new(None),
            while_empty,
            waiting: StoredValue::default(),
            router: Router::from_context(),
            notices: Notices::from_context(),
        };
        let preferences = Preferences::from_context();
        frames::while_running(Signal::derive(move || playback.is_playing()), move |seconds| {
            let tick = |player: &mut Player<T>| player.tick(seconds, speed.get_untracked(), preferences.is_on(LINGER));
            if playback.with_player(tick) == Some(true) {
                playback.publish();
            }
        });
        playback
    }

    /// While the current subject lasts, seeks to each link that is opened. When the subject ends, unloads the timeline.
    pub fn serve_subject(self) {
        self.router.on_open(move |link| self.open(link));
        on_cleanup(move || self.unload());
    }

    /// Loads a timeline, and seeks to the place in the link.
    pub fn load(self, timeline: T) {
        self.player.set_value(Some(Player::new(timeline)));
        self.open(&self.router.link());
    }

    /// Carries out the commands that came while there was no timeline.
    pub fn catch_up(self) {
        for command in std::mem::take(&mut *self.waiting.write_value()) {
            self.command(command);
        }
    }

    pub fn unload(self) {
        self.player.set_value(None);
        self.waiting.set_value(Vec::new());
        self.request(|_| {});
    }

    pub fn is_loaded(self) -> bool {
        self.player.read_value().is_some()
    }

    pub fn frame(self) -> Option<T::Frame> {
        self.frame.get()
    }

    /// Reads from the current frame, if there is one.
    pub fn with_frame<R>(self, read: impl FnOnce(&T::Frame) -> R) -> Option<R> {
        self.frame.with(|frame| frame.as_ref().map(read))
    }

    pub fn playhead(self) -> Playhead {
        self.playhead.get()
    }

    pub fn is_playing(self) -> bool {
        self.playing.get()
    }

    pub fn pace(self) -> Pace {
        if self.is_playing() { self.speed.get().pace() } else { Pace::Calm }
    }

    /// Queries the timeline without updating any signal. `question` must leave the playhead where it is.
    pub fn ask<R>(self, question: impl FnOnce(&mut T) -> R) -> Option<R> {
        self.with_player(|player| question(&mut player.timeline))
    }

    /// Changes the timeline, and shows the result. Any far seek restarts, since its target may now be near.
    pub fn update(self, change: impl FnOnce(&mut T)) {
        self.with_player(|player| {
            change(&mut player.timeline);
            player.seek_again();
        });
        self.follow_far_seek();
        self.publish();
    }

    pub fn set_detail(self, in_detail: bool) {
        self.router.write_place(self.router.link().place, in_detail);
        self.update(|timeline| timeline.set_detail(in_detail));
    }

    /// Carries out the user's command, which replaces any earlier one that is still in progress.
    pub fn command(self, command: Command) {
        self.notices.clear(Topic::Input);
        match (self.is_loaded(), self.while_empty, &command) {
            (true, ..) => self.request(|player| player.command(command, self.speed.get_untracked())),
            (false, WhileEmpty::Wait, _) => self.waiting.write_value().push(command),
            (false, WhileEmpty::AskForRun { is_running }, _) if is_running.get_untracked() => {
                self.notices.show(Topic::Input, || t!(recording_not_ready))
            }
            (false, WhileEmpty::AskForRun { .. }, _) => self.notices.show(Topic::Input, || t!(run_first)),
        }
    }

    pub fn go_to(self, target: impl Into<T::Target>) {
        self.notices.clear(Topic::Input);
        self.request(|player| player.go_to(target.into()));
    }

    /// Stops playing, and cancels any far seek. The playhead stays where it is.
    pub fn pause(self) {
        self.notices.clear(Topic::Input);
        self.request(Player::pause);
    }

    fn open(self, link: &Link) {
        self.request(|player| {
            player.timeline.set_detail(link.in_detail);
            player.jump(link.place.clone().map_or(Jump::First, Jump::To));
        });
    }

    fn request(self, request: impl FnOnce(&mut Player<T>)) {
        self.refusal.set_value(None);
        self.with_player(request);
        self.follow_far_seek();
        self.publish();
    }

    fn with_player<R>(self, act: impl FnOnce(&mut Player<T>) -> R) -> Option<R> {
        self.player.try_write_value()?.as_mut().map(act)
    }

    /// Copies the player's state into the signals and the link, including anything learnt during [`ask`](Self::ask).
    pub fn publish(self) {
        let playhead = self.ask(|timeline| timeline.playhead());
        self.frame.set_if_changed(self.ask(T::frame));
        self.playhead.set_if_changed(playhead.unwrap_or_else(|| self.empty_playhead()));
        self.playing.set_if_changed(self.with_player(|player| player.is_playing()) == Some(true));

        let refusal = self.with_player(|player| player.refusal()).flatten();
        if let Some(refusal) = refusal.filter(|refusal| self.refusal.read_value().as_ref() != Some(refusal)) {
            self.refusal.set_value(Some(refusal.clone()));
            self.notices.show(Topic::Input, move || refusal::describe(&refusal));
        }
        // During a far seek the link is left alone, so a link to a far place keeps its target.
        if let Some(playhead) = playhead.filter(|_| self.far_seek.with_untracked(Option::is_none)) {
            self.router.write_place(self.ask(|timeline| timeline.place()).flatten(), playhead.in_detail);
        }
    }

    fn empty_playhead(self) -> Playhead {
        let is_all_there_is = matches!(self.while_empty, WhileEmpty::AskForRun { .. });
        Playhead {
            extent: Extent { exact: is_all_there_is, ..Playhead::default().extent },
            at_start: true,
            at_end: is_all_there_is,
            in_detail: self.router.link().in_detail,
            ..Playhead::default()
        }
    }
}

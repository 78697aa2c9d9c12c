//! A player on screen: the signals through which the page sees it, its frames, and its place in the
//! link. Watch and the race both run on this.

use leptos::prelude::*;

use crate::app::{PlaceInLink, Preferences, Router};
use crate::browser::frames;
use crate::lasting::Lasting;
use crate::link::Link;
use crate::notices::{Notices, Topic};
use crate::player::{Command, Jump, Pace, Player, Playhead, Seek, Speed, Timeline};
use crate::reactive::{depend_on, run_soon_and_on_change, set_if_changed};
use crate::settings::LINGER;
use crate::widgets::{Show, Transport};

/// What a view adds to a timeline, so that it can be played on screen.
pub trait Playable:
    Timeline<Frame: Clone + PartialEq + Send + Sync, Target: Clone + Send + Sync, Checkpoint: Clone + Send + Sync> + 'static
{
    /// Takes whatever a link says besides its place.
    fn open(&mut self, _link: &Link) {}

    fn write_place(&self, link: &mut Link);

    /// Why a jump leads nowhere, given what `frame` knows.
    fn explain_refusal(jump: &Jump, frame: &Self::Frame) -> String;
}

/// A seek that is too long for one frame. The view carries it out in its own way, and then calls
/// [`Playback::finish`].
#[derive(Clone)]
pub struct FarSeek<Target, Checkpoint> {
    /// Tells it from the far seeks before it.
    pub id: u32,
    pub target: Target,
    pub from: Checkpoint,
    asked: Option<Jump>,
}

pub type FarSeekOf<T> = FarSeek<<T as Timeline>::Target, <T as Timeline>::Checkpoint>;

pub struct Playback<T: Playable> {
    pub speed: Lasting<Speed>,
    player: StoredValue<Player<T>, LocalStorage>,
    frame: RwSignal<T::Frame>,
    playhead: RwSignal<Playhead>,
    playing: RwSignal<bool>,
    far_seek: RwSignal<Option<FarSeekOf<T>>>,
    far_seeks_begun: StoredValue<u32>,
    /// A jump that the user asked for, and that leads nowhere.
    refused: RwSignal<Option<Jump>>,
    place: PlaceInLink,
    notices: Notices,
}

impl<T: Playable> Clone for Playback<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Playable> Copy for Playback<T> {}

impl<T: Playable> Playback<T> {
    /// Puts the timeline where the link says, and keeps the two in step from then on.
    pub fn start(timeline: T, speed: Lasting<Speed>) -> Self {
        let playback = Self {
            speed,
            frame: RwSignal::new(timeline.frame()),
            playhead: RwSignal::new(timeline.playhead()),
            player: StoredValue::new_local(Player::new(timeline)),
            playing: RwSignal::new(false),
            far_seek: RwSignal::new(None),
            far_seeks_begun: StoredValue::new(0),
            refused: RwSignal::new(None),
            place: PlaceInLink::new(Router::from_context()),
            notices: Notices::from_context(),
        };
        playback.place.on_open(move |link| playback.open(link));
        playback.explain_refusals();
        let preferences = Preferences::from_context();
        frames::while_running(playback.playing.into(), move |seconds| {
            playback.with_player(|player| player.tick(seconds, speed.get_untracked(), preferences.is_on(LINGER)));
        });
        playback
    }

    /// One part of the current frame.
    pub fn select<P>(self, read: impl Fn(&T::Frame) -> P + Send + Sync + 'static) -> Memo<P>
    where
        P: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.frame.with(&read))
    }

    pub fn with_frame<R>(self, read: impl FnOnce(&T::Frame) -> R) -> R {
        self.frame.with(read)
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

    pub fn far_seek(self) -> Option<FarSeekOf<T>> {
        self.far_seek.get()
    }

    /// Changes the timeline, and shows the result.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        self.with_player(|player| change(&mut player.timeline))
    }

    /// Uses the timeline in a way that leaves it where it is, and shows nothing.
    pub fn ask<R>(self, question: impl FnOnce(&mut T) -> R) -> R {
        question(&mut self.player.write_value().timeline)
    }

    /// Does what the user asks for, in place of whatever they asked for before.
    pub fn command(self, command: Command) {
        self.forget_last_request();
        match command {
            Command::PlayOrPause if self.playing.get_untracked() => self.with_player(Player::pause),
            Command::PlayOrPause => self.with_player(|player| player.play(self.speed.get_untracked())),
            Command::Step(direction) => self.with_player(|player| player.step(direction)),
            Command::Jump(jump) => self.jump(jump),
        }
    }

    pub fn go_to(self, target: T::Target) {
        self.forget_last_request();
        self.seek(target, None);
    }

    /// Stops playing and seeking, and stays here.
    pub fn pause(self) {
        self.forget_last_request();
        self.with_player(Player::pause);
    }

    /// Ends a far seek with `arrive`, unless the user has asked for something else since.
    pub fn finish(self, far_seek: &FarSeekOf<T>, arrive: impl FnOnce(&mut T) -> Seek<T::Checkpoint>) {
        if self.far_seek.with_untracked(|current| current.as_ref().map(|current| current.id)) == Some(far_seek.id) {
            let outcome = self.ask(arrive);
            self.settle(outcome, far_seek.target.clone(), far_seek.asked.clone());
        }
    }

    fn open(self, link: &Link) {
        self.far_seek.set(None);
        self.refused.set(None);
        self.ask(|timeline| timeline.open(link));
        self.jump(link.place.clone().map_or(Jump::First, Jump::Written));
    }

    fn forget_last_request(self) {
        if self.far_seek.read_untracked().is_some() {
            self.far_seek.set(None);
        }
        set_if_changed(self.refused, None);
        self.notices.clear(Topic::Input);
    }

    fn jump(self, jump: Jump) {
        match self.ask(|timeline| timeline.target_of(&jump)) {
            Some(target) => self.seek(target, Some(jump)),
            None => {
                self.refused.set(Some(jump));
                self.publish();
            }
        }
    }

    fn seek(self, target: T::Target, asked: Option<Jump>) {
        let outcome = self.player.write_value().seek(&target);
        self.settle(outcome, target, asked);
    }

    fn settle(self, outcome: Seek<T::Checkpoint>, target: T::Target, asked: Option<Jump>) {
        match outcome {
            Seek::Arrived => self.far_seek.set(None),
            Seek::PastEnd => {
                self.far_seek.set(None);
                self.refused.set(asked);
            }
            Seek::Far(from) => {
                self.far_seeks_begun.update_value(|count| *count += 1);
                self.far_seek.set(Some(FarSeek { id: self.far_seeks_begun.get_value(), target, from, asked }));
            }
        }
        self.publish();
    }

    fn with_player<R>(self, change: impl FnOnce(&mut Player<T>) -> R) -> R {
        let result = change(&mut self.player.write_value());
        self.publish();
        result
    }

    /// Shows whatever has changed, such as what [`ask`](Self::ask) has taught the timeline.
    pub fn publish(self) {
        let player = self.player.read_value();
        set_if_changed(self.frame, player.timeline.frame());
        set_if_changed(self.playhead, player.timeline.playhead());
        set_if_changed(self.playing, player.is_playing());
        // A link to a far place stays as it is until the seek has got there.
        if self.far_seek.read_untracked().is_none() {
            self.place.write(|link| player.timeline.write_place(link));
        }
    }

    /// The message gains its upper bound as soon as the timeline's length is known.
    fn explain_refusals(self) {
        let is_length_exact = Memo::new(move |_| self.playhead().is_length_exact);
        run_soon_and_on_change(move || {
            let Some(jump) = self.refused.get() else { return };
            depend_on(is_length_exact);
            let frame = self.frame.get_untracked();
            self.notices.show(Topic::Input, move || T::explain_refusal(&jump, &frame));
        });
    }
}

/// Says that the timeline is not the whole search, for as long as that is so.
#[component]
pub fn PartlyKnown<T: Playable>(playback: Playback<T>) -> impl IntoView {
    view! {
        <Show when=move || !playback.playhead().is_length_exact>
            <span class="indexing">{label!(timeline_known)}</span>
        </Show>
    }
}

/// The transport of a playback, and of any that takes its place with the same speed.
#[component]
pub fn PlaybackControls<T: Playable>(
    playback: Signal<Playback<T>>,
    /// Hears the commands in place of the playback.
    #[prop(optional, into)]
    on_command: Option<Callback<Command>>,
    #[prop(into)] above_timeline: ViewFn,
    children: Children,
) -> impl IntoView {
    let obey = move |command| playback.get_untracked().command(command);
    let on_command = on_command.unwrap_or_else(|| Callback::new(obey));
    let playhead = Memo::new(move |_| playback.get().playhead());
    let playing = Memo::new(move |_| playback.get().is_playing());
    view! {
        <Transport playhead playing speed=playback.get_untracked().speed on_command above_timeline>
            {children()}
        </Transport>
    }
}

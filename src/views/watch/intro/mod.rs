//! The Introduction: the student backtracks by hand on four queens, and then watches the search do it.

mod by_hand;
mod pages;

use by_hand::{Attempt, AttemptState};
use leptos::prelude::*;
use nqueens_engine::{BoardSize, Grain, Line, Square, Target};
use nqueens_player::{Command, Direction};
use pages::{BY_HAND, NAMING, PAGES, SEARCH};

use super::{Inspector, Score, SearchPlayback, WatchMemory};
use crate::model::{Mode, Panel};
use crate::platform::browser::screen;
use crate::route::link::{Link, ViewLink, WatchLink};
use crate::route::{Preferences, Router};
use crate::widgets::board::Scene;
use crate::widgets::{Button, Sentence};

/// Predict follows on a board that the student has not seen solved, and that soon needs a backtrack.
const PREDICTED_SIZE: usize = 6;

#[derive(Clone, Copy)]
pub struct Intro {
    is_on: Memo<bool>,
    linked_page: Memo<Option<usize>>,
    attempt: Memo<Attempt>,
    /// A square that the student has just clicked, but that cannot take a queen.
    refused: RwSignal<Option<Square>>,
    memory: WatchMemory,
    playback: SearchPlayback,
    inspector: Inspector,
    router: Router,
    preferences: Preferences,
}

impl Intro {
    pub fn new(playback: SearchPlayback, inspector: Inspector, memory: WatchMemory) -> Self {
        let router = Router::from_context();
        let intro = Self {
            is_on: router.select(|watch: &WatchLink| watch.mode == Some(Mode::Intro)),
            linked_page: router.select(page_of),
            attempt: router.select(move |watch: &WatchLink| Attempt::new(inspector.size, &watch.placed)),
            refused: RwSignal::new(None),
            memory,
            playback,
            inspector,
            router,
            preferences: Preferences::from_context(),
        };
        router.on_open(move |link| {
            let watch: WatchLink = link.part();
            if let (Some(Mode::Intro), Some(page), None) = (watch.mode, page_of(&watch), &link.place) {
                intro.show(page);
            }
        });
        intro
    }

    pub fn is_on(self) -> bool {
        self.is_on.get()
    }

    pub fn begin(self) {
        let link = self.router.link();
        if !self.is_on.get_untracked() {
            self.router.visit(&Link::introduction(link.options));
            self.memory.before_intro.set_value(Some(link.with(|watch: &mut WatchLink| watch.mode = None)));
        }
    }

    fn leave(self) {
        let before = self.memory.before_intro.write_value().take().unwrap_or_default();
        self.router.open(Link { options: self.router.link().options, ..before });
        screen::scroll_to_top();
    }

    fn finish(self) {
        self.preferences.end_first_visit();
        let size = BoardSize::new(PREDICTED_SIZE).expect("it is a board size");
        let predict = WatchLink { mode: Some(Mode::Predict), panels: Some(Vec::new()), ..WatchLink::default() };
        self.memory.score.update(Score::reset);
        self.router.open(Link::new(ViewLink::Watch(predict), size, self.router.link().options));
        screen::scroll_to_top();
    }

    /// The current page, from 0. It is the link's page, or else the one for the search's position. The position also
    /// decides if the link names one of the first two pages but the timeline has been moved from its start.
    fn page(self) -> usize {
        let snapshot = self.inspector.snapshot.read();
        let linked = self.linked_page.get().filter(|&page| page > NAMING || snapshot.counters().steps == 0);
        linked.or_else(|| SEARCH.rev().find(|&page| PAGES[page].at.is_reached(&snapshot.position))).unwrap_or(BY_HAND)
    }

    fn is_by_hand(self) -> bool {
        self.is_on() && self.page() == BY_HAND
    }

    /// The one panel that the page is about.
    pub fn panel(self) -> Option<Panel> {
        PAGES[self.page()].panel
    }

    /// Adapts the search's scene for the Introduction. The first two pages show the student's own board instead.
    pub fn adapt(self, mut scene: Scene) -> Scene {
        if !self.is_on() {
            return scene;
        }
        if self.page() <= NAMING {
            scene = self.attempt.read().scene(self.refused.get());
            scene.row_to_fill = scene.row_to_fill.filter(|_| self.is_by_hand());
        }
        // The student has learnt that a square with no cross is safe, so that must stay true of every row.
        scene.mark_all_attacks();
        if let (Some(Panel::Memory), Some(square)) = (self.panel(), scene.here) {
            scene.light(Line::Falling, Line::Falling.index(square, self.inspector.size));
        }
        scene
    }

    /// The page's caption, if the search is exactly at the position that the caption describes.
    pub fn sentence(self) -> Option<Sentence> {
        if !self.is_on() {
            return None;
        }
        if self.is_by_hand() {
            return Some(self.attempt.read().sentence(self.refused.get()));
        }
        let page = &PAGES[self.page()];
        let is_there = self.inspector.with_search(&self.inspector.snapshot.read(), |search| {
            page.at.is_reached(search.position())
                && !(search.backward(Grain::Try) && page.at.is_reached(search.position()))
        });
        is_there.then(|| Sentence::new(page.tone, (page.caption)()))
    }

    fn show(self, page: usize) {
        self.refused.set(None);
        self.playback.go_to(PAGES[page].at.clone());
        // Only a page that is about a single try keeps Show every try switched on.
        if !matches!(PAGES[page].at, Target::Try(_)) {
            self.playback.set_detail(false);
        }
    }

    fn turn(self, direction: Direction) {
        let page = match direction {
            Direction::Back => untrack(|| self.page()).saturating_sub(1),
            Direction::Forward => untrack(|| self.page()) + 1,
        };
        if page == PAGES.len() {
            return self.finish();
        }
        self.router.change(|watch: &mut WatchLink| watch.page = Some(page as u64 + 1));
        self.show(page);
    }

    /// Does what the transport asks. Play and a step each turn one page, so that no caption goes by unread.
    pub fn command(self, command: Command) {
        match command {
            _ if !self.is_on.get_untracked() => self.playback.command(command),
            Command::PlayOrPause => self.turn(Direction::Forward),
            Command::Step(direction) => self.turn(direction),
            Command::Jump(_) => {
                self.router.change(|watch: &mut WatchLink| watch.page = None);
                self.playback.command(command);
            }
        }
    }

    fn place(self, queens: Vec<Square>) {
        self.refused.set(None);
        self.router.change(|watch: &mut WatchLink| watch.placed = queens);
    }

    /// Handles a click on the board.
    pub fn choose(self, square: Square) {
        let attempt = self.attempt.get_untracked();
        if !untrack(|| self.is_by_hand()) {
            return;
        }
        if attempt.queens.last() == Some(&square) {
            self.take_back();
        } else if attempt.can_take(square) {
            self.place([attempt.queens, vec![square]].concat());
        } else {
            self.refused.set(Some(square));
        }
    }

    /// Takes the last queen back. Doing so at a dead end is what this page teaches, so the next page then opens.
    fn take_back(self) {
        let mut attempt = self.attempt.get_untracked();
        let was_stuck = attempt.standing() == AttemptState::Stuck;
        attempt.queens.pop();
        self.place(attempt.queens);
        if was_stuck {
            self.turn(Direction::Forward);
        }
    }
}

/// The link's page as an index from 0. The link itself counts from 1.
fn page_of(watch: &WatchLink) -> Option<usize> {
    watch.page.map(|number| number.min(PAGES.len() as u64) as usize - 1)
}

/// What the student is asked to do next.
#[derive(Clone, Copy, PartialEq)]
enum Onward {
    /// The student should choose a square, but may skip ahead.
    Skip,
    TakeBack,
    TryCorner,
    Continue,
    Predict,
}

#[component]
pub fn IntroControls(intro: Intro) -> impl IntoView {
    let onward = Memo::new(move |_| match (intro.page(), intro.attempt.read().standing()) {
        (BY_HAND, AttemptState::Open(_)) => Onward::Skip,
        (BY_HAND, AttemptState::Stuck) => Onward::TakeBack,
        (BY_HAND, AttemptState::Solved) => Onward::TryCorner,
        (page, _) if page + 1 == PAGES.len() => Onward::Predict,
        _ => Onward::Continue,
    });
    let label = move || match onward.get() {
        Onward::Skip => t!(intro_skip),
        Onward::Continue => t!(intro_on),
        Onward::TakeBack => t!(intro_take_back),
        Onward::TryCorner => t!(intro_try_corner),
        Onward::Predict => t!(predict),
    };
    let go_on = move |_| match onward.get_untracked() {
        Onward::TakeBack => intro.take_back(),
        Onward::TryCorner => intro.place(vec![Square::new(0, 0)]),
        Onward::Skip | Onward::Continue | Onward::Predict => intro.turn(Direction::Forward),
    };
    view! {
        <div class="actions">
            <button type="button" class:primary=move || onward.get() != Onward::Skip on:click=go_on>
                {label}
            </button>
            <Show when=move || intro.page() != BY_HAND>
                <Button label=label!(intro_back) on_press=move || intro.turn(Direction::Back) />
            </Show>
            <span class="note">{label!(position_of, position = intro.page() + 1, length = PAGES.len())}</span>
            <Button small=true label=label!(intro_leave) on_press=move || intro.leave() />
        </div>
    }
}

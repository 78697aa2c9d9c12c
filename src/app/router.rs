//! The one owner of the link. It alone reads and writes the address; views derive from it, and send it changes.

use std::time::Duration;

use leptos::prelude::*;
use nqueens_engine::BoardSize;

use super::last_moment;
use super::routes::{Routes, Unwritten};
use super::visits::{self, Visits};
use crate::browser::storage::{self, Area};
use crate::browser::{Slot, address, now, sleep};
use crate::lasting::Lasting;
use crate::link::{Fault, Link, RACERS, RUNS, View};
use crate::names::knob_name;
use crate::notices::{Notices, Topic};
use crate::reactive::{depend_on, run_now_and_on_change};
use crate::text::{excerpt, sentences};

#[derive(Clone, Copy)]
pub struct Router {
    routes: Lasting<Routes>,
    /// The address as it was last read or written. If it differs now, the user has changed it.
    known_address: StoredValue<Option<String>>,
    /// Whether the page wrote that address. If so, a reload may have begun with the one before it.
    has_written_address: StoredValue<bool>,
    unwritten: StoredValue<Option<Unwritten>>,
    writer: Slot,
    notices: Notices,
}

impl Router {
    pub(super) fn start(notices: Notices) -> Self {
        let visits = Visits::parse(&storage::read(Area::Tab, visits::STORAGE_KEY).unwrap_or_default());
        let router = Self {
            routes: Lasting::new(Routes { visits, ..Routes::default() }),
            known_address: StoredValue::new(None),
            has_written_address: StoredValue::new(false),
            unwritten: StoredValue::new(None),
            writer: Slot::new(),
            notices,
        };
        let last_moment = last_moment::read().filter(|_| address::was_reloaded());
        router.read_address();
        if let Some(link) = last_moment {
            router.open(link);
        }
        address::on_change(move || router.read_address());
        address::on_leave(move || router.prepare_to_leave());
        router
    }

    pub fn from_context() -> Self {
        expect_context()
    }

    /// The link to what is on screen now. Reading it follows nothing.
    pub fn link(self) -> Link {
        self.routes.with_untracked(|routes| routes.link.clone())
    }

    /// Reads the link, and follows its changes. The moves of a playhead are not among them.
    pub fn with<T>(self, read: impl FnOnce(&Link) -> T) -> T {
        self.routes.with(|routes| read(&routes.link))
    }

    /// One part of the link. It stops following once the link is about another subject, since that
    /// link is for whatever replaces the caller.
    pub fn select_here<T>(self, read: impl Fn(&Link) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Clone + PartialEq + Send + Sync + 'static,
    {
        let screen = untrack(|| self.screen());
        Memo::new(move |last: Option<&T>| match last {
            Some(last) if self.screen() != screen => last.clone(),
            _ => self.with(&read),
        })
    }

    /// One part of the link, for the frame around the views.
    pub fn select<T>(self, read: impl Fn(&Link) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.with(&read))
    }

    /// A number that changes whenever the link is about another subject.
    pub fn screen(self) -> u32 {
        self.routes.with(|routes| routes.screen)
    }

    /// A number that changes whenever the view has to be built afresh.
    pub fn layout(self) -> u32 {
        self.routes.with(|routes| routes.layout)
    }

    /// A number that changes whenever a link is opened.
    pub fn openings(self) -> u32 {
        self.routes.with(|routes| routes.openings)
    }

    /// Where the tab of a view leads.
    pub fn link_to(self, view: View) -> Link {
        self.routes.with(|routes| routes.link_to(view))
    }

    /// Takes a change from a control.
    pub fn change(self, change: impl FnOnce(&mut Link)) {
        let mut link = self.link();
        change(&mut link);
        self.clear_notices();
        self.routes.update(|routes| routes.change(link));
        self.write_address_soon();
    }

    /// Goes somewhere as if its link had been typed.
    pub fn open(self, link: Link) {
        self.clear_notices();
        self.routes.update(|routes| routes.open(link));
        self.write_address_soon();
    }

    pub fn resize(self, size: BoardSize) {
        self.open(self.routes.with_untracked(|routes| routes.link_to_size(size)));
    }

    /// Goes to another view. Back returns from it.
    pub fn visit(self, link: &Link) {
        self.write_address();
        address::push_hash(&link.to_string());
    }

    /// Forgets a board that the view has refused, and the place on it.
    pub(super) fn drop_board(self) {
        self.routes.update_untracked(|routes| routes.link = routes.link.resized(routes.link.size));
    }

    /// Calls `open` now, and with each link that is opened later about the same subject.
    pub fn on_open(self, open: impl Fn(&Link) + 'static) {
        let screen = untrack(|| self.screen());
        let openings = Memo::new(move |_| self.openings());
        run_now_and_on_change(move || {
            depend_on(openings);
            untrack(|| {
                if self.screen() == screen {
                    open(&self.link());
                }
            });
        });
    }

    /// Calls `start` now, and for each later subject that the same view takes up. What one call creates
    /// lasts until the next.
    pub fn on_subject(self, start: impl Fn() + 'static) {
        let view = Owner::current().unwrap_or_default().downgrade();
        let layout = untrack(|| self.layout());
        let screen = Memo::new(move |_| self.screen());
        let mut subject: Option<Owner> = None;
        run_now_and_on_change(move || {
            depend_on(screen);
            if untrack(|| self.layout()) == layout
                && let Some(view) = view.upgrade()
            {
                if let Some(old) = subject.take() {
                    retire(old);
                }
                let owner = view.child();
                owner.with(|| untrack(&start));
                subject = Some(owner);
            }
        });
    }

    fn clear_notices(self) {
        self.notices.clear(Topic::Link);
        self.notices.clear(Topic::Input);
    }

    fn read_address(self) {
        let hash = address::hash();
        if self.known_address.read_value().as_ref() == Some(&hash) {
            return;
        }
        self.clear_notices();
        let faults = self.routes.update(|routes| routes.open_address(&hash));
        if !faults.is_empty() {
            self.notices.show(Topic::Link, move || sentences(faults.iter().map(describe_fault)));
        }
        self.has_written_address.set_value(false);
        self.agree_with_address();
    }

    /// From here on, the address says all that the link does.
    fn agree_with_address(self) {
        self.writer.cancel();
        self.unwritten.set_value(None);
        self.known_address.set_value(Some(address::hash()));
        last_moment::forget();
    }

    fn prepare_to_leave(self) {
        self.write_address();
        if self.has_written_address.get_value() {
            last_moment::keep(&self.link());
        }
    }

    fn write_address_soon(self) {
        let earlier = self.unwritten.get_value();
        let first = earlier.map_or(now(), |unwritten| unwritten.first);
        self.unwritten.set_value(Some(Unwritten { first, latest: now() }));
        if earlier.is_none() {
            self.writer.start(async move {
                while let Some(unwritten) = self.unwritten.get_value()
                    && now() < unwritten.due()
                {
                    sleep(unwritten.due() - now()).await;
                }
                self.write_address();
            });
        }
    }

    /// Brings the address, and the stored visits, up to date at once.
    pub fn write_address(self) {
        // An edit of the address may be waiting for its event, and must not be overwritten.
        self.read_address();
        if self.unwritten.get_value().is_some() {
            address::replace_hash(&self.link().to_string());
            self.has_written_address.set_value(true);
            self.agree_with_address();
        }
        let visits = self.routes.update_untracked(|routes| {
            routes.visits.record(routes.link.clone());
            routes.visits.to_string()
        });
        // Without storage the visits still last until a reload.
        _ = storage::write(Area::Tab, visits::STORAGE_KEY, &visits);
    }
}

/// Stops the effects of a subject at once. Its signals stay until the view has stopped reading them.
fn retire(subject: Owner) {
    subject.pause();
    set_timeout(move || subject.cleanup(), Duration::ZERO);
}

/// A playhead's way into the link. It moves on every frame, so it tells none of the link's readers.
#[derive(Clone, Copy)]
pub struct PlaceInLink {
    router: Router,
    screen: u32,
    /// The last opening that the playhead has followed.
    followed: StoredValue<u32>,
}

impl PlaceInLink {
    pub fn new(router: Router) -> Self {
        untrack(|| Self { router, screen: router.screen(), followed: StoredValue::new(router.openings()) })
    }

    /// As [`Router::on_open`].
    pub fn on_open(self, open: impl Fn(&Link) + 'static) {
        self.router.on_open(move |link| {
            self.followed.set_value(self.router.openings());
            open(link);
        });
    }

    /// Writes the place, unless a newer link is waiting to be followed.
    pub fn write(self, write: impl FnOnce(&mut Link)) {
        let has_moved = self.router.routes.update_untracked(|routes| {
            if routes.screen != self.screen || routes.openings != self.followed.get_value() {
                return false;
            }
            let before = (routes.link.place.clone(), routes.link.in_detail);
            write(&mut routes.link);
            before != (routes.link.place.clone(), routes.link.in_detail)
        });
        if has_moved {
            self.router.write_address_soon();
        }
    }
}

pub fn describe_fault(fault: &Fault) -> String {
    let (min, max) = (BoardSize::MIN.get(), BoardSize::MAX.get());
    match fault {
        Fault::View(value) => t!(bad_view, value = excerpt(value)),
        Fault::Size(value) if value.trim().is_empty() => t!(no_size, min = min, max = max),
        Fault::Size(value) => t!(bad_size, value = excerpt(value), min = min, max = max),
        Fault::Runs(value) => {
            t!(bad_whole_setting, name = t!(runs), value = excerpt(value), min = RUNS.start(), max = RUNS.end())
        }
        Fault::Knob(knob, value) => {
            let (name, value) = (knob_name(*knob), excerpt(value));
            let (min, max) = knob.range().into_inner();
            if knob.is_whole() {
                t!(bad_whole_setting, name = name, value = value, min = min as u64, max = max as u64)
            } else {
                t!(bad_setting, name = name, value = value, min = min.to_string(), max = max.to_string())
            }
        }
        Fault::Code => t!(bad_code),
        Fault::Racers(value) => t!(bad_racers, value = excerpt(value), max = RACERS.end()),
        Fault::Choice { name, value, choices } => {
            t!(bad_choice, name = name, value = excerpt(value), choices = choices.join(", "))
        }
        Fault::Number { name, value, least } => t!(bad_number, name = name, value = excerpt(value), least = least),
        Fault::Square { name, value, size } => t!(bad_square, name = name, value = excerpt(value), n = size.get()),
    }
}

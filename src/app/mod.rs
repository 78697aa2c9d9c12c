//! What every view shares: the link, the settings, the workers and the messages.

mod facts;
mod names;
mod notices;
mod strategies;
mod visits;

pub use facts::Facts;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::reactive::graph::Source;
pub use names::Names;
pub use notices::{Notice, Notices, Topic};
use nqueens_engine::{BoardSize, Problem};
pub use strategies::{strategy_menu, strategy_name, strategy_options};
use visits::Visits;

use crate::browser::storage::{self, Area};
use crate::browser::task::Slot;
use crate::browser::{address, boot};
use crate::link::{Fault, Link, View};
use crate::player::Speed;
use crate::pool::Pool;
use crate::settings::{self, Labels, Settings, Switch};

/// The address is written once the user has rested this long. Safari refuses frequent writes.
const ADDRESS_DELAY_MILLIS: u32 = 250;

#[derive(Clone, Copy)]
pub struct App {
    /// The link that was last opened. Views follow it.
    pub opened: RwSignal<Link>,
    /// The link to what is on screen. It follows the views.
    pub link: RwSignal<Link>,
    /// Where the introduction returns to, while it runs.
    pub detour: RwSignal<Option<Link>>,
    pub facts: RwSignal<Facts>,
    pub notices: Notices,
    pub speed: RwSignal<Speed>,
    pub settings: RwSignal<Settings>,
    /// The one view that this module holds.
    pub view: View,
    pub presenting: RwSignal<bool>,
    /// What the view adds to the Share dialog.
    pub sharing: StoredValue<Option<Callback<(), AnyView>>>,
    pool: StoredValue<Pool, LocalStorage>,
    visits: StoredValue<Visits>,
    /// Whether the address has gone to another view or language, which will soon replace this one.
    pub leaving: RwSignal<bool>,
    address_write: Slot,
}

impl App {
    /// Opens the page's address, follows it from now on, and makes the app available to `App::get`.
    pub fn provide(view: View) -> Self {
        let notices = Notices::new();
        let settings = RwSignal::new(load_settings(notices));
        let start = Link { view, ..Link::default() };
        let app = Self {
            opened: RwSignal::new(start.clone()),
            link: RwSignal::new(start),
            presenting: RwSignal::default(),
            sharing: StoredValue::new(None),
            detour: RwSignal::default(),
            facts: RwSignal::default(),
            notices,
            speed: RwSignal::default(),
            settings,
            view,
            pool: StoredValue::new_local(Pool::default()),
            visits: StoredValue::new(Visits::load()),
            leaving: RwSignal::new(false),
            address_write: Slot::new(),
        };
        app.pool().resize(None);
        app.open_address(true);
        address::on_change(move || {
            app.visits.write_value().record(app.link.get_untracked());
            app.open_address(false);
        });
        provide_context(app);
        app
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Clears away what the last view left here. A signal goes on listing effects that are gone, so
    /// each is made to forget its readers. Those that are alive run again, and so come back.
    pub fn tidy(self) {
        fn forget_readers<T: Send + Sync + 'static>(signal: RwSignal<T>) {
            signal.notify();
            signal.clear_subscribers();
        }
        self.facts.set(Facts::default());
        self.notices.clear(Topic::Worker);
        forget_readers(self.opened);
        forget_readers(self.settings);
        forget_readers(self.speed);
        forget_readers(self.detour);
        forget_readers(self.facts);
    }

    pub fn pool(self) -> Pool {
        self.pool.get_value()
    }

    fn open_address(self, is_start: bool) {
        self.address_write.cancel();
        match Link::parse(&address::hash()) {
            Ok((link, _))
                if link.view != self.view || !is_start && link.language != self.link.read_untracked().language =>
            {
                self.leaving.set(true);
                boot::enter(link.view.module());
            }
            // The address has come back before the other module could take over.
            Ok(_) if self.leaving.get_untracked() => boot::enter(self.view.module()),
            Ok((link, faults)) => {
                self.open(link);
                self.notices.link_faults(&faults);
            }
            Err(fault) => self.notices.link_faults(&[fault]),
        }
    }

    fn open(self, link: Link) {
        self.notices.clear(Topic::Link);
        self.notices.clear(Topic::Input);
        self.pool().resize(link.workers);
        self.link.set(link.clone());
        self.opened.set(link);
    }

    /// Goes somewhere as if its link had been typed.
    pub fn go(self, link: Link) {
        self.open(link);
        self.write_address();
    }

    /// Calls `open` now, and with each later link to the same subject. A link to another subject is for
    /// whatever replaces the caller.
    pub fn follow_link(self, open: impl Fn(&Link) + 'static) {
        let subject = self.opened.read_untracked().subject();
        StoredValue::new_local(RenderEffect::new(move |_| {
            let link = self.opened.get();
            if link.subject() == subject {
                untrack(|| open(&link));
            }
        }));
    }

    /// The opened link, for as long as it has the size that it has now.
    pub fn opened_here(self) -> Memo<Link> {
        Memo::new(move |last: Option<&Link>| {
            let link = self.opened.read();
            last.filter(|last| last.size != link.size).unwrap_or(&link).clone()
        })
    }

    /// The problem in the link. One that is refused gives way to the open board.
    pub fn linked_problem(self) -> Problem {
        let link = self.opened.get_untracked();
        link.board().problem().unwrap_or_else(|error| {
            self.notices.show(Topic::Link, self.names(link.size).problem_error(error));
            self.link.set(link.fresh(link.view, link.size));
            Problem::open(link.size)
        })
    }

    /// Goes to another view. Back returns from it.
    pub fn visit(self, link: &Link) {
        self.write_address_now();
        address::push_hash(&link.to_string());
    }

    /// Where the tab of a view leads.
    pub fn link_to(self, view: View) -> Link {
        self.visits.read_value().link_to(view, &self.link.read_untracked())
    }

    pub fn resize(self, size: BoardSize) {
        if size == self.link.read_untracked().size {
            self.notices.clear(Topic::Input);
        } else {
            self.go(self.link.with_untracked(|link| link.fresh(link.view, size)));
        }
    }

    pub fn resize_to_text(self, text: &str) {
        match crate::number::board_size(text) {
            Some(size) => self.resize(size),
            None => self.notices.show(Topic::Input, notices::describe(&Fault::Size(text.into()))),
        }
    }

    /// Brings the address up to date with `link`, soon.
    pub fn write_address(self) {
        self.address_write.start(async move {
            let seen = address::hash();
            TimeoutFuture::new(ADDRESS_DELAY_MILLIS).await;
            // An edit of the address may be waiting for its event.
            if address::hash() == seen {
                self.write_address_now();
            }
        });
    }

    pub fn write_address_now(self) {
        if !self.leaving.get_untracked() {
            address::replace_hash(&self.link.read_untracked().to_string());
        }
    }

    /// An empty code follows the browser.
    pub fn choose_language(self, code: &str) {
        self.choose(settings::LANGUAGE, code);
        self.link.write().language = None;
        self.write_address_now();
        boot::enter(self.view.module());
    }

    pub fn names(self, size: BoardSize) -> Names {
        Names { size, labels: self.labels() }
    }

    pub fn labels(self) -> Labels {
        let usual = if self.view == View::Solve { Labels::Chess } else { Labels::Indices };
        self.settings.read().labels().unwrap_or(usual)
    }

    pub fn is_on(self, switch: Switch) -> bool {
        self.settings.read().is_on(switch)
    }

    pub fn switch(self, switch: Switch, on: bool) {
        self.choose(switch.name, if on { "on" } else { "off" });
    }

    pub fn choose(self, name: &str, value: &str) {
        self.settings.update(|settings| settings.set(name, value));
        if storage::write(Area::Site, settings::STORAGE_KEY, &self.settings.read_untracked().to_text()).is_err() {
            self.notices.show(Topic::Storage, t!(settings_not_saved));
        }
    }
}

fn load_settings(notices: Notices) -> Settings {
    let Some(text) = storage::read(Area::Site, settings::STORAGE_KEY) else { return Settings::default() };
    Settings::parse(&text).unwrap_or_else(|| {
        notices.show(Topic::Storage, t!(settings_damaged));
        _ = storage::write(Area::Site, settings::STORAGE_KEY, &Settings::default().to_text());
        Settings::default()
    })
}

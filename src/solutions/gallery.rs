//! A window onto the list of solutions. A browser caps an element's height, so the window keeps its
//! own place in the list, and moves by whole rows.

use leptos::ev::{KeyboardEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;

use super::catalogue::{Catalogue, MOST_FOUND};
use super::classes::Survey;
use super::{detail, thumbnail};
use crate::app::Topic;
use crate::browser::{random, screen};
use crate::number;
use crate::text::{excerpt, grouped};
use crate::widgets::markup::{number_at, put};
use crate::widgets::{Icon, button, checkbox, drawing, field, icon_button, remount, slider};

const ROWS: u64 = 4;
/// Pixels of wheel or finger for each row.
const NOTCH: f64 = 80.0;

#[derive(Clone, Copy)]
pub struct Gallery {
    catalogue: Catalogue,
    survey: Survey,
    unique_only: RwSignal<bool>,
    /// The number, from 1, that was asked for or scrolled to. Its row comes first, where it can.
    wanted: RwSignal<u64>,
    narrow: Signal<bool>,
}

impl Gallery {
    pub fn new(catalogue: Catalogue, survey: Survey) -> Self {
        Self {
            catalogue,
            survey,
            unique_only: RwSignal::new(false),
            wanted: RwSignal::new(1),
            narrow: screen::is_narrow(),
        }
    }

    fn columns(self) -> u64 {
        if self.narrow.get() { 3 } else { 7 }
    }

    fn len(self) -> u64 {
        if self.unique_only.get() { self.survey.len.get().unwrap_or(0) } else { self.catalogue.len() }
    }

    fn is_whole(self) -> bool {
        self.unique_only.get() || self.catalogue.is_whole()
    }

    fn last_top_row(self) -> u64 {
        self.len().div_ceil(self.columns()).saturating_sub(ROWS)
    }

    fn top_row(self) -> u64 {
        ((self.wanted.get() - 1) / self.columns()).min(self.last_top_row())
    }

    fn go(self, number: u64) {
        self.catalogue.app.notices.clear(Topic::Input);
        self.wanted.set(number);
        if !self.is_whole() && !self.catalogue.searching.get() || number > self.len() {
            self.catalogue.find_up_to(number + 3 * ROWS * self.columns());
        }
    }

    fn scroll_to(self, row: u64) {
        self.go(row.min(self.last_top_row()) * self.columns() + 1);
    }

    fn scroll_by(self, rows: i64) {
        self.scroll_to(self.top_row().saturating_add_signed(rows));
    }

    fn go_to_text(self, text: &str) {
        let last = match self.catalogue.app.facts.read().total.filter(|_| self.catalogue.size.get() <= 16) {
            _ if self.is_whole() => self.len(),
            total => total.unwrap_or(MOST_FOUND),
        };
        match number::whole(text).filter(|number| (1..=last).contains(number)) {
            Some(number) => self.go(number),
            None if last == 0 => self.catalogue.app.notices.show(Topic::Input, t!(no_solution_exists)),
            None => self.catalogue.app.notices.show(Topic::Input, t!(bad_rank, value = excerpt(text), last = last)),
        }
    }

    fn boards(self) -> Vec<Vec<u8>> {
        let (skipped, count) = (self.top_row() * self.columns(), (ROWS * self.columns()) as usize);
        match self.unique_only.get() {
            true => self.survey.get(skipped, count),
            false => self.catalogue.get(skipped, count).into_iter().map(|position| position.cursor.columns).collect(),
        }
    }

    pub fn view(self) -> AnyView {
        let (boards, opened) = (Memo::new(move |_| self.boards()), RwSignal::new(None));
        let tiles = move || {
            let mut markup = String::new();
            for ((slot, columns), number) in boards.read().iter().enumerate().zip(self.top_row() * self.columns() + 1..)
            {
                let tag = if number == self.wanted.get() { "b" } else { "span" };
                put!(
                    markup,
                    "<button type='button' data-slot='{slot}'>{}<{tag}>{}</{tag}></button>",
                    thumbnail::svg(columns),
                    grouped(number)
                );
            }
            markup
        };
        let (pending, finger) = (StoredValue::new(0.0), StoredValue::new(0));
        let push = move |pixels: f64| {
            let rows = (pending.get_value() + pixels) / NOTCH;
            pending.set_value(rows.fract() * NOTCH);
            if rows.abs() >= 1.0 {
                self.scroll_by(rows as i64);
            }
        };
        let on_wheel = move |event: WheelEvent| {
            if !event.ctrl_key() {
                event.prevent_default();
                push(
                    event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { NOTCH / 3.0 },
                );
            }
        };
        let on_move = move |event: PointerEvent| {
            if event.pointer_type() == "touch" {
                push((std::mem::replace(&mut *finger.write_value(), event.client_y()) - event.client_y()).into());
            }
        };
        let on_key = move |event: KeyboardEvent| {
            match event.key().as_str() {
                "ArrowUp" => self.scroll_by(-1),
                "ArrowDown" => self.scroll_by(1),
                "PageUp" => self.scroll_by(-(ROWS as i64)),
                "PageDown" => self.scroll_by(ROWS as i64),
                "Home" => self.scroll_to(0),
                "End" => self.scroll_to(u64::MAX),
                _ => return,
            }
            event.prevent_default();
        };
        let open = move |event: web_sys::MouseEvent| {
            opened.set(number_at(&event, "data-slot").and_then(|slot| boards.read().get(slot).cloned()))
        };
        view! {
            {self.toolbar()}
            <div
                class="gallery"
                role="group"
                aria-label=t!(gallery)
                on:wheel=on_wheel
                on:pointerdown=move |event| finger.set_value(event.client_y())
                on:pointermove=on_move
                on:keydown=on_key
                on:click=open
            >
                {drawing("tiles", tiles)}
            </div>
            {self.scroller()}
            {detail::view(self.catalogue, opened)}
        }
        .into_any()
    }

    fn toolbar(self) -> AnyView {
        let Self { catalogue, survey, unique_only, .. } = self;
        let set_unique = move |on| {
            unique_only.set(on);
            self.wanted.set(1);
            if on {
                survey.ensure();
            }
        };
        let of =
            move || if self.is_whole() { t!(of_total, total = self.len()) } else { t!(of_found, count = self.len()) };
        let state = move || {
            (unique_only.get(), catalogue.searching.get(), catalogue.is_whole() || self.wanted.get() <= self.len())
        };
        let status = move || match state() {
            (true, ..) => survey.status(),
            (_, true, _) => view! {
                <span class="busy note">
                    {move || t!(searching_at, step = catalogue.steps_searched())}
                    {button("small", t!(stop_looking), move || catalogue.stop())}
                </span>
            }
            .into_any(),
            (_, _, false) => button("small", t!(keep_looking), move || self.go(self.wanted.get())),
            _ => ().into_any(),
        };
        view! {
            <div class="actions">
                <div class="counter">
                    <span>{t!(solution)}</span>
                    {field(t!(solution_number), Signal::derive(move || grouped(self.wanted.get())), 10.into(), move |text| self.go_to_text(&text))}
                    <span>{of}</span>
                </div>
                {button("", t!(random), move || self.go(1 + random() % self.len().max(1)))}
                {checkbox(t!(unique_only), unique_only.into(), set_unique)}
                {remount(state, status)}
            </div>
        }
        .into_any()
    }

    fn scroller(self) -> AnyView {
        view! {
            <div class="line" hidden=move || self.last_top_row() == 0>
                {icon_button(Icon::Previous, t!(previous_page), Signal::derive(move || self.top_row() == 0), move || self.scroll_by(-(ROWS as i64)))}
                {slider(t!(place_in_list), Signal::derive(move || (self.top_row(), self.last_top_row())), move |row| self.scroll_to(row))}
                {icon_button(Icon::Next, t!(next_page), Signal::derive(move || self.top_row() == self.last_top_row()), move || self.scroll_by(ROWS as i64))}
            </div>
        }
        .into_any()
    }
}

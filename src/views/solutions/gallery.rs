//! A window onto the list of solutions. A browser caps an element's height, so the window keeps its
//! own place in the list, and moves by whole rows.

use leptos::ev::{KeyboardEvent, PointerEvent, WheelEvent};
use leptos::prelude::*;
use nqueens_player::{Place, Unit};

use super::detail::DetailDialog;
use super::list::{LastNumber, SolutionList};
use super::unique::PassStatus;
use super::{OfSize, thumbnail};
use crate::i18n::grouped;
use crate::platform::browser::{random_below, screen};
use crate::platform::notices::{Notices, Topic};
use crate::platform::reactive::depend_on;
use crate::route::Router;
use crate::route::link::{Link, SolutionsLink};
use crate::widgets::{Button, Checkbox, Icon, IconButton, NumberField, ProgressBar, Slider};

const ROWS: u64 = 4;
/// Scrolling or swiping by this many pixels moves the gallery by one row.
const PIXELS_PER_ROW: f64 = 80.0;
/// Without an index, solutions are looked for this far ahead of the one that is wanted.
const PAGES_AHEAD: u64 = 3;

#[derive(Clone, Copy)]
struct GalleryPage {
    list: SolutionList,
    /// The number, from 1, that was asked for or scrolled to. Its row comes first, where it can.
    wanted: Memo<u64>,
    narrow: Signal<bool>,
    router: Router,
    notices: Notices,
}

impl GalleryPage {
    fn start(list: SolutionList) -> Self {
        let router = Router::from_context();
        let place = router.select(|link: &Link| link.place.clone());
        let wanted = Memo::new(move |_| place.get().and_then(|place| place.number).unwrap_or(1).max(1));
        let window = Self { list, wanted, narrow: screen::is_narrow(), router, notices: Notices::from_context() };
        // A number that was accepted before the total was known may turn out to be too high.
        let limit = Memo::new(move |_| list.limit());
        Effect::new(move || {
            if let Some(place) = place.get()
                && limit.get().read(&place.written).is_err()
            {
                router.change(|link: &mut Link| link.place = None);
                window.refuse(place.written, limit.get());
            }
        });
        Effect::new(move || {
            depend_on(wanted);
            // Reading the size subscribes to it, since another size has another list.
            list.size();
            untrack(|| window.look_for_wanted());
        });
        window
    }

    fn columns(self) -> u64 {
        if self.narrow.get() { 3 } else { 7 }
    }

    fn last_top_row(self) -> u64 {
        self.list.len().div_ceil(self.columns()).saturating_sub(ROWS)
    }

    fn top_row(self) -> u64 {
        ((self.wanted.get() - 1) / self.columns()).min(self.last_top_row())
    }

    /// Whether the wanted solution is yet to be found.
    fn is_waiting(self) -> bool {
        !self.list.is_whole() && self.wanted.get() > self.list.len()
    }

    fn look_for_wanted(self) {
        let catalogue = self.list.catalogue();
        let is_needed = self.is_waiting() || !catalogue.finding.is_running();
        if is_needed && !self.list.unique_only.get() {
            catalogue.find_up_to(self.wanted.get().saturating_add(PAGES_AHEAD * ROWS * self.columns()));
        }
    }

    fn go_to(self, number: u64) {
        self.router.change(|link: &mut Link| link.place = (number > 1).then(|| Place::new(Unit::Solution, number)));
    }

    fn go_to_text(self, text: String) {
        let limit = self.list.limit();
        match limit.read(&text) {
            Ok(number) => self.go_to(number),
            Err(_) => self.refuse(text, limit),
        }
    }

    fn refuse(self, text: String, limit: LastNumber) {
        self.notices.show(Topic::Input, move || limit.read(&text).err().unwrap_or_default());
    }

    fn scroll_to(self, row: u64) {
        self.go_to(row.min(self.last_top_row()) * self.columns() + 1);
    }

    fn scroll_by(self, rows: i64) {
        self.scroll_to(self.top_row().saturating_add_signed(rows));
    }
}

#[component]
pub fn Gallery(list: SolutionList) -> impl IntoView {
    let window = GalleryPage::start(list);
    let opened = RwSignal::new(None);
    let on_open = move |columns: Vec<u8>| opened.set(Some(columns));
    let page = ROWS as i64;
    let fits_on_one_page = move || window.last_top_row() == 0;
    view! {
        <Toolbar window />
        <Tiles window on_open />
        <div class="line" hidden=fits_on_one_page>
            <IconButton
                icon=Icon::Previous
                label=label!(previous_page)
                idle=move || window.top_row() == 0
                on_press=move || window.scroll_by(-page)
            />
            <Slider
                label=label!(place_in_list)
                position=move || window.top_row()
                length=move || window.last_top_row()
                on_scrub=move |row: u64| window.scroll_to(row)
            />
            <IconButton
                icon=Icon::Next
                label=label!(next_page)
                idle=move || window.top_row() == window.last_top_row()
                on_press=move || window.scroll_by(page)
            />
        </div>
        <DetailDialog list opened />
    }
}

#[component]
fn Toolbar(window: GalleryPage) -> impl IntoView {
    let list = window.list;
    let of_total = move || match list.limit() {
        _ if list.is_whole() => t!(of_total, total = list.len()),
        LastNumber::TooLarge => String::new(),
        _ => t!(of_found, count = list.len()),
    };
    let set_unique_only =
        move |on: bool| window.router.restart_with(|solutions: &mut SolutionsLink| solutions.unique_only = on);
    view! {
        <div class="actions">
            <div class="counter">
                <span>{label!(solution)}</span>
                <NumberField
                    label=label!(solution_number)
                    value=move || grouped(window.wanted.get())
                    width=10_usize
                    on_enter=move |text: String| window.go_to_text(text)
                />
                <span>{of_total}</span>
            </div>
            <Button label=label!(random) on_press=move || window.go_to(1 + random_below(list.len())) />
            <Checkbox label=label!(unique_only) checked=list.unique_only on_change=set_unique_only />
            <Show when=move || list.unique_only.get() fallback=move || view! { <SearchStatus window /> }>
                {list.subject.part(|OfSize { unique, .. }| view! { <PassStatus unique /> })}
            </Show>
        </div>
    }
}

/// How the search for the wanted solution is getting on.
#[component]
fn SearchStatus(window: GalleryPage) -> impl IntoView {
    let catalogue = move || window.list.catalogue();
    let is_looking = move || catalogue().finding.is_running();
    let is_stopped_short = move || window.is_waiting() && !is_looking();
    view! {
        <Show when=is_looking>
            <span class="busy note">
                {label!(searching_at, step = catalogue().steps_searched())}
                <Button small=true label=label!(stop_looking) on_press=move || catalogue().finding.cancel() />
            </span>
        </Show>
        <Show when=move || is_stopped_short() && catalogue().indexing.is_running()>
            <span class="busy">
                <ProgressBar label=label!(indexing) done=move || catalogue().indexing.progress() />
            </span>
        </Show>
        <Show when=move || is_stopped_short() && !catalogue().indexing.is_running()>
            <Button small=true label=label!(keep_looking) on_press=move || window.look_for_wanted() />
        </Show>
    }
}

/// The boards in view. They scroll by wheel, finger and key.
#[component]
fn Tiles(window: GalleryPage, #[prop(into)] on_open: Callback<Vec<u8>>) -> impl IntoView {
    let skipped = Memo::new(move |_| window.top_row() * window.columns());
    let boards = Memo::new(move |_| window.list.get(skipped.get(), (ROWS * window.columns()) as usize));
    // A tile's element is reused for another board as the list scrolls, so that it keeps the focus.
    let tile = move |place: usize| {
        let columns = move || boards.read().get(place).cloned().unwrap_or_default();
        let number = move || skipped.get() + place as u64 + 1;
        view! {
            <button
                type="button"
                class:wanted=move || number() == window.wanted.get()
                on:click=move |_| on_open.run(columns())
            >
                <span class="picture" inner_html=move || thumbnail::svg(&columns()).into_string()></span>
                {move || grouped(number())}
            </button>
        }
    };

    let unspent_pixels = StoredValue::new(0.0);
    let scroll_by_pixels = move |pixels: f64| {
        let rows = (unspent_pixels.get_value() + pixels) / PIXELS_PER_ROW;
        unspent_pixels.set_value(rows.fract() * PIXELS_PER_ROW);
        if rows.abs() >= 1.0 {
            window.scroll_by(rows as i64);
        }
    };
    let on_wheel = move |event: WheelEvent| {
        // With Control, the wheel zooms the page.
        if !event.ctrl_key() {
            event.prevent_default();
            let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
            // Otherwise the delta is in lines, and one notch of the wheel is three lines.
            scroll_by_pixels(if is_in_pixels { event.delta_y() } else { event.delta_y() / 3.0 * PIXELS_PER_ROW });
        }
    };
    let finger_y = StoredValue::new(0);
    let on_move = move |event: PointerEvent| {
        if event.pointer_type() == "touch" {
            scroll_by_pixels((finger_y.get_value() - event.client_y()).into());
            finger_y.set_value(event.client_y());
        }
    };
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowUp" => window.scroll_by(-1),
            "ArrowDown" => window.scroll_by(1),
            "PageUp" => window.scroll_by(-(ROWS as i64)),
            "PageDown" => window.scroll_by(ROWS as i64),
            "Home" => window.scroll_to(0),
            "End" => window.scroll_to(u64::MAX),
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class="gallery"
            role="group"
            aria-label=label!(gallery)
            on:wheel=on_wheel
            on:pointerdown=move |event| finger_y.set_value(event.client_y())
            on:pointermove=on_move
            on:keydown=on_key
        >
            <div class="tiles">
                <For each=move || 0..boards.read().len() key=|&place| place children=tile />
            </div>
        </div>
    }
}

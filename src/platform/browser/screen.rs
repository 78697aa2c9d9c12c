//! Measures the screen and its elements, and scrolls them.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

use super::{Slot, sleep};
use crate::platform::reactive::depend_on;

/// The media query under which `phone.css` applies.
const NARROW: &str = "screen and (max-width: 54rem), screen and (max-height: 28rem)";
/// Scrolling forces a layout, so it waits until there has been no change for this long.
const SCROLL_DELAY_SECONDS: f64 = 0.06;

pub fn is_narrow() -> Signal<bool> {
    matches(NARROW)
}

pub fn is_narrow_and_upright() -> Signal<bool> {
    matches("screen and (max-width: 54rem) and (orientation: portrait)")
}

fn matches(query: &str) -> Signal<bool> {
    let Ok(Some(query)) = window().match_media(query) else { return false.into() };
    let holds = RwSignal::new(query.matches());
    let listener = gloo_events::EventListener::new(&query.clone(), "change", move |_| holds.set(query.matches()));
    StoredValue::new_local(listener);
    holds.into()
}

/// Calls `handler` with an element's width and height in pixels: once it is laid out, and whenever they change.
pub fn on_resize(element: NodeRef<Div>, handler: impl Fn(f64, f64) + Copy + 'static) {
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        let measured = element.clone();
        let measure = move || handler(measured.client_width().into(), measured.client_height().into());
        let listener = Closure::<dyn Fn()>::new(measure);
        let Ok(observer) = ResizeObserver::new(listener.as_ref().unchecked_ref()) else { return };
        observer.observe(&element);
        StoredValue::new_local(Observation { observer, _listener: listener });
    });
}

struct Observation {
    observer: ResizeObserver,
    _listener: Closure<dyn Fn()>,
}

impl Drop for Observation {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Scrolls to the top, which on a narrow screen brings the board back into view. This waits for the next frame, since a
/// rebuilt view scrolls to whichever control regains the focus.
pub fn scroll_to_top() {
    request_animation_frame(|| window().scroll_to_with_x_and_y(0.0, 0.0));
}

/// Scrolls to the element that `selector` finds once the page has been updated.
pub fn scroll_to(selector: &'static str) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(selector) {
            element.scroll_into_view();
        }
    });
}

pub fn print() {
    _ = window().print();
}

/// Whenever `state` or the size of `frame` changes, scrolls it to the element that `selector` finds.
pub fn keep_in_view(frame: NodeRef<Div>, selector: &'static str, state: impl With + Copy + 'static) {
    let scrolling = Slot::new();
    let scroll = move || {
        scrolling.start(async move {
            sleep(SCROLL_DELAY_SECONDS).await;
            if let Some(frame) = frame.get_untracked() {
                reveal(&frame, selector);
            }
        });
    };
    on_resize(frame, move |_, _| scroll());
    Effect::new(move || {
        depend_on(state);
        scroll();
    });
}

/// Scrolls `frame`, and nothing around it, until the element that `selector` finds is in view.
pub fn reveal(frame: &Element, selector: &str) {
    let Ok(Some(element)) = frame.query_selector(selector) else { return };
    let outer = frame.get_bounding_client_rect();
    let inner = element.get_bounding_client_rect();
    frame.scroll_by_with_x_and_y(
        distance_to_scroll(outer.left(), outer.right(), inner.x(), inner.width()),
        distance_to_scroll(outer.top(), outer.bottom(), inner.y(), inner.height()),
    );
}

/// How far to scroll along one axis: not at all if the element is well in view, and otherwise enough to centre it.
fn distance_to_scroll(frame_start: f64, frame_end: f64, start: f64, length: f64) -> f64 {
    /// A magnified board's coordinates cover up to this many pixels at the start of its frame.
    const COVERED: f64 = 40.0;
    let is_in_view = start >= frame_start + length.min(COVERED) && start + length <= frame_end;
    if is_in_view { 0.0 } else { start + length / 2.0 - (frame_start + frame_end) / 2.0 }
}

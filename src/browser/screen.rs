use leptos::ev;
use leptos::prelude::*;

/// The query at which `shell.css` stacks a view in one column.
const NARROW: &str = "(max-width: 54rem), (max-height: 28rem)";

pub fn is_narrow() -> Signal<bool> {
    let matches = || window().match_media(NARROW).ok().flatten().is_some_and(|query| query.matches());
    let narrow = RwSignal::new(matches());
    let listener = window_event_listener(ev::resize, move |_| narrow.set(matches()));
    on_cleanup(move || listener.remove());
    narrow.into()
}

/// On a narrow screen, this brings the board back into view. It waits for the next frame, since a
/// rebuilt view scrolls to whichever control regains the focus.
pub fn scroll_to_top() {
    request_animation_frame(|| window().scroll_to_with_x_and_y(0.0, 0.0));
}

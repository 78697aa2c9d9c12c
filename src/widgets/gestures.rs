//! Dragging, pinching and scrolling over a picture that zooms.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::{Icon, IconButton};

/// A press that moves further than this many pixels is a drag, not a tap.
const SLOP: f64 = 5.0;

/// A point, in pixels from the area's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn distance_to(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

#[derive(Debug, PartialEq)]
pub enum Gesture {
    Hover(Point),
    Tap(Point),
    Drag { dx: f64, dy: f64 },
    Zoom { factor: f64, around: Point },
}

#[derive(Clone, Copy)]
struct Pointer {
    id: i32,
    at: Point,
}

/// The pointers that are down.
#[derive(Default)]
struct Pointers {
    down: Vec<Pointer>,
    travelled: f64,
}

impl Pointers {
    fn press(&mut self, id: i32, at: Point) {
        // A second finger rules out a tap.
        self.travelled = if self.down.is_empty() { 0.0 } else { SLOP };
        self.down.push(Pointer { id, at });
    }

    fn move_to(&mut self, id: i32, to: Point) -> Gesture {
        let other = self.down.iter().find(|pointer| pointer.id != id).copied();
        let Some(pointer) = self.down.iter_mut().find(|pointer| pointer.id == id) else { return Gesture::Hover(to) };
        let from = pointer.at;
        pointer.at = to;
        self.travelled += from.distance_to(to);
        match other {
            None => Gesture::Drag { dx: to.x - from.x, dy: to.y - from.y },
            Some(other) => {
                let gap = |point: Point| point.distance_to(other.at).max(1.0);
                Gesture::Zoom { factor: gap(to) / gap(from), around: other.at }
            }
        }
    }

    /// Removes a pointer that has been lifted, and returns whether that ends a tap.
    fn lift(&mut self, id: i32) -> bool {
        let is_tap = self.down.len() == 1 && self.travelled < SLOP;
        self.down.retain(|pointer| pointer.id != id);
        is_tap
    }
}

/// A picture that takes gestures and keys.
#[component]
pub fn GestureArea(
    class: &'static str,
    /// The label for screen readers. It should say which keys work.
    label: Signal<String>,
    node_ref: NodeRef<Div>,
    #[prop(into)] on_gesture: Callback<Gesture>,
    /// Called with the name of each key that is pressed. Returns whether it handled the key.
    #[prop(into)]
    on_key: Callback<String, bool>,
    /// Whether the area gets the focus when the dialog around it opens.
    #[prop(optional)]
    takes_focus: bool,
    children: Children,
) -> impl IntoView {
    let pointers = StoredValue::new(Pointers::default());
    let point_of = move |event: &MouseEvent| {
        let Some(area) = node_ref.get_untracked() else { return Point::default() };
        let corner = area.get_bounding_client_rect();
        Point { x: f64::from(event.client_x()) - corner.x(), y: f64::from(event.client_y()) - corner.y() }
    };
    let on_down = move |event: PointerEvent| {
        if let Some(area) = node_ref.get_untracked() {
            _ = area.set_pointer_capture(event.pointer_id());
        }
        pointers.write_value().press(event.pointer_id(), point_of(&event));
    };
    let on_move = move |event: PointerEvent| {
        let gesture = pointers.write_value().move_to(event.pointer_id(), point_of(&event));
        on_gesture.run(gesture);
    };
    let on_up = move |event: PointerEvent| {
        let is_tap = pointers.write_value().lift(event.pointer_id());
        if is_tap {
            on_gesture.run(Gesture::Tap(point_of(&event)));
        }
    };
    let on_cancel =
        move |event: PointerEvent| _ = pointers.try_update_value(|pointers| pointers.lift(event.pointer_id()));
    let on_wheel = move |event: WheelEvent| {
        event.prevent_default();
        let strength = 1.0 + event.delta_y().abs().min(100.0) / 250.0;
        let factor = if event.delta_y() < 0.0 { strength } else { 1.0 / strength };
        on_gesture.run(Gesture::Zoom { factor, around: point_of(&event) });
    };
    let on_key_down = move |event: KeyboardEvent| {
        if on_key.run(event.key()) {
            event.prevent_default();
        }
    };
    view! {
        <div
            class=class
            role="application"
            tabindex="0"
            autofocus=takes_focus
            aria-label=label
            node_ref=node_ref
            on:pointerdown=on_down
            on:pointermove=on_move
            on:pointerup=on_up
            on:pointercancel=on_cancel
            on:wheel=on_wheel
            on:keydown=on_key_down
        >
            {children()}
        </div>
    }
}

/// Zoom out and Zoom in, by `factor`.
#[component]
pub fn ZoomButtons(factor: f64, #[prop(into)] on_zoom: Callback<f64>) -> impl IntoView {
    view! {
        <div class="stepper">
            <IconButton icon=Icon::Minus label=label!(zoom_out) on_press=move || on_zoom.run(1.0 / factor) />
            <IconButton icon=Icon::Plus label=label!(zoom_in) on_press=move || on_zoom.run(factor) />
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(x: f64) -> Point {
        Point { x, y: 0.0 }
    }

    #[test]
    fn one_finger_taps_or_drags_and_two_zoom() {
        let mut pointers = Pointers::default();
        assert_eq!(pointers.move_to(1, at(9.0)), Gesture::Hover(at(9.0)));
        pointers.press(1, at(10.0));
        assert!(pointers.lift(1));

        pointers.press(1, at(10.0));
        assert_eq!(pointers.move_to(1, at(30.0)), Gesture::Drag { dx: 20.0, dy: 0.0 });
        pointers.press(2, at(40.0));
        assert_eq!(pointers.move_to(2, at(50.0)), Gesture::Zoom { factor: 2.0, around: at(30.0) });
        assert!(!pointers.lift(2) && !pointers.lift(1));
    }
}

//! Dragging, pinching and scrolling over a picture that zooms.

use leptos::ev::{self, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;

/// A press that moves further than this many pixels is a drag, not a tap.
const SLOP: f64 = 5.0;

/// Points are in pixels from the element's top left corner.
pub enum Gesture {
    Hover { x: f64, y: f64 },
    Tap { x: f64, y: f64 },
    Drag { dx: f64, dy: f64 },
    Zoom { factor: f64, x: f64, y: f64 },
}

#[derive(Default)]
struct Touches {
    /// The id and the place of each pointer that is down.
    down: Vec<(i32, f64, f64)>,
    travelled: f64,
}

impl Touches {
    fn moved(&mut self, id: i32, x: f64, y: f64) -> Gesture {
        let other = self.down.iter().find(|touch| touch.0 != id).copied();
        let Some(touch) = self.down.iter_mut().find(|touch| touch.0 == id) else { return Gesture::Hover { x, y } };
        let (_, last_x, last_y) = std::mem::replace(touch, (id, x, y));
        self.travelled += (x - last_x).abs() + (y - last_y).abs();
        let Some((_, other_x, other_y)) = other else { return Gesture::Drag { dx: x - last_x, dy: y - last_y } };
        let gap = |x: f64, y: f64| ((x - other_x).powi(2) + (y - other_y).powi(2)).sqrt().max(1.0);
        Gesture::Zoom { factor: gap(x, y) / gap(last_x, last_y), x: other_x, y: other_y }
    }
}

pub fn on_gestures(area: NodeRef<Div>, handler: impl Fn(Gesture) + Send + Sync + 'static) {
    listen(area, Callback::new(handler));
}

fn listen(area: NodeRef<Div>, handler: Callback<Gesture>) {
    let (touches, listeners) = (StoredValue::new(Touches::default()), StoredValue::new_local(None));
    area.on_load(move |element| {
        let point = move |event: &ev::MouseEvent| {
            let corner = area.get_untracked().map(|area| area.get_bounding_client_rect());
            corner.map_or((0.0, 0.0), |corner| {
                (f64::from(event.client_x()) - corner.x(), f64::from(event.client_y()) - corner.y())
            })
        };
        let lift = move |event: &PointerEvent| {
            let mut touches = touches.write_value();
            let was_down = touches.down.len();
            touches.down.retain(|touch| touch.0 != event.pointer_id());
            was_down == 1 && touches.travelled < SLOP
        };
        let down = element.on(ev::pointerdown, move |event| {
            let (x, y) = point(&event);
            _ = area.get_untracked().map(|area| area.set_pointer_capture(event.pointer_id()));
            touches.update_value(|touches| {
                touches.travelled = if touches.down.is_empty() { 0.0 } else { SLOP };
                touches.down.push((event.pointer_id(), x, y));
            });
        });
        let moved = element.on(ev::pointermove, move |event| {
            let (x, y) = point(&event);
            let gesture = touches.write_value().moved(event.pointer_id(), x, y);
            handler.run(gesture);
        });
        let up = element.on(ev::pointerup, move |event| {
            if lift(&event) {
                let (x, y) = point(&event);
                handler.run(Gesture::Tap { x, y });
            }
        });
        let cancel = element.on(ev::pointercancel, move |event| _ = lift(&event));
        let wheel = element.on(ev::wheel, move |event| {
            event.prevent_default();
            let ((x, y), turn) = (point(&event), 1.0 + event.delta_y().abs().min(100.0) / 250.0);
            handler.run(Gesture::Zoom { factor: if event.delta_y() < 0.0 { turn } else { 1.0 / turn }, x, y });
        });
        listeners.set_value(Some((down, moved, up, cancel, wheel)));
    });
}

//! A picture of a huge board that zooms down to its squares.

use std::sync::Arc;

use leptos::ev::KeyboardEvent;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use nqueens_worker::LargeSolution;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{HtmlCanvasElement, ImageData};

use crate::browser::files;
use crate::widgets::gestures::{Gesture, on_gestures};
use crate::widgets::markup::put;
use crate::widgets::{Icon, button, drawing, icon_button};

const PIXELS: usize = 400;
/// With at most this many rows in view, squares and queens are drawn.
const CLOSE: f64 = 40.0;
const CLOSEST: f64 = 8.0;

/// The part of the board in view, in squares.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Window {
    left: f64,
    top: f64,
    side: f64,
}

impl Window {
    fn whole(columns: &[u32]) -> Self {
        Self { left: 0.0, top: 0.0, side: columns.len() as f64 }
    }

    fn moved(self, right: f64, down: f64, columns: &[u32]) -> Self {
        let within = |at: f64| at.min(columns.len() as f64 - self.side).max(0.0);
        Self { left: within(self.left + right), top: within(self.top + down), ..self }
    }

    /// The queens in view, from its corner.
    fn queens(self, columns: &[u32]) -> impl Iterator<Item = (f64, f64)> {
        let rows = self.top as usize..columns.len().min((self.top + self.side).ceil() as usize);
        let places = rows.map(move |row| (f64::from(columns[row]) + 0.5 - self.left, row as f64 + 0.5 - self.top));
        places.filter(move |&(x, y)| x > -0.5 && x < self.side + 0.5 && y > -0.5)
    }

    /// Magnifies around a point, given from 0 to 1. Nearly all of a huge board is empty, so a zoom
    /// that would leave no queen in view goes to the nearest one instead.
    fn zoomed(self, factor: f64, x: f64, y: f64, columns: &[u32]) -> Self {
        let side = (self.side / factor).max(CLOSEST).min(columns.len() as f64);
        let closer = Self { side, ..self }.moved(x * (self.side - side), y * (self.side - side), columns);
        let distance = |&(queen_x, queen_y): &(f64, f64)| {
            ((queen_x - x * self.side).abs() + (queen_y - y * self.side).abs()) as u64
        };
        match closer.queens(columns).next().is_none().then(|| self.queens(columns).min_by_key(distance)).flatten() {
            Some((x, y)) => Self { side, ..self }.moved(x - side / 2.0, y - side / 2.0, columns),
            None => closer,
        }
    }
}

pub fn view(solution: Arc<LargeSolution>) -> AnyView {
    let (window, solution) = (RwSignal::new(Window::whole(&solution.columns)), StoredValue::new(solution));
    let (area, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
    let zoom = move |factor, x, y| {
        window.update(|window| *window = window.zoomed(factor, x, y, &solution.read_value().columns))
    };
    let pan = move |x: f64, y: f64| {
        window.update(|window| *window = window.moved(x * window.side, y * window.side, &solution.read_value().columns))
    };
    on_gestures(area, move |gesture| {
        let width = area.get_untracked().map_or(1.0, |area| area.client_width().into());
        match gesture {
            Gesture::Drag { dx, dy } => pan(-dx / width, -dy / width),
            Gesture::Zoom { factor, x, y } => zoom(factor, x / width, y / width),
            Gesture::Tap { x, y } => zoom(4.0, x / width, y / width),
            Gesture::Hover { .. } => {}
        }
    });
    let on_key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "+" | "=" => zoom(4.0, 0.5, 0.5),
            "-" => zoom(0.25, 0.5, 0.5),
            "ArrowLeft" => pan(-0.25, 0.0),
            "ArrowRight" => pan(0.25, 0.0),
            "ArrowUp" => pan(0.0, -0.25),
            "ArrowDown" => pan(0.0, 0.25),
            _ => return,
        }
        event.prevent_default();
    };
    Effect::new(move |_| plot(&canvas.get()?, window.get(), &solution.read_value().columns).ok());
    let caption = move || {
        window
            .with(|window| t!(window_at, side = window.side as u64, row = window.top as u64, col = window.left as u64))
    };
    view! {
        <div class="telescope" role="application" tabindex="0" aria-label=t!(telescope_keys) node_ref=area on:keydown=on_key>
            <canvas width=PIXELS height=PIXELS node_ref=canvas></canvas>
            {drawing("", move || squares(window.get(), &solution.read_value().columns))}
        </div>
        <div class="actions">
            <div class="stepper">
                {icon_button(Icon::Minus, t!(zoom_out), false.into(), move || zoom(0.25, 0.5, 0.5))}
                {icon_button(Icon::Plus, t!(zoom_in), false.into(), move || zoom(4.0, 0.5, 0.5))}
            </div>
            {button("small", t!(whole_board), move || window.set(Window::whole(&solution.read_value().columns)))}
            <span class="note" aria-live="polite">{caption}</span>
        </div>
    }
    .into_any()
}

/// A dot for each queen: faint where they are many, and large where they are few.
fn plot(canvas: &HtmlCanvasElement, window: Window, columns: &[u32]) -> Result<(), JsValue> {
    let in_view = window.side * window.side / columns.len() as f64;
    let (dot, ink) =
        if in_view < 3000.0 { (3, 255) } else { (1, (80.0 * (PIXELS * PIXELS) as f64 / in_view).min(255.0) as u8) };
    let mut pixels = [0x3f, 0x6f, 0xe0, 0u8].repeat(PIXELS * PIXELS);
    let scale = (PIXELS - dot) as f64 / window.side;
    for (x, y) in window.queens(columns).filter(|_| window.side > CLOSE) {
        let corner = ((y * scale) as usize).min(PIXELS - dot) * PIXELS + ((x * scale) as usize).min(PIXELS - dot);
        for i in 0..dot * dot {
            let alpha = &mut pixels[4 * (corner + i / dot * PIXELS + i % dot) + 3];
            *alpha = alpha.saturating_add(ink);
        }
    }
    files::context(canvas)?.put_image_data(
        &ImageData::new_with_u8_clamped_array(Clamped(&pixels), PIXELS as u32)?,
        0.0,
        0.0,
    )
}

fn squares(window: Window, columns: &[u32]) -> String {
    if window.side > CLOSE {
        return String::new();
    }
    // Coordinates are taken from the corner, because a drawing's numbers have too few digits for a million.
    let (left, top, span) = (window.left as usize, window.top as usize, window.side as usize + 2);
    let mut svg = format!(
        "<svg viewBox='{} {} {2} {2}' aria-hidden='true'><path class='dark' d='",
        window.left.fract(),
        window.top.fract(),
        window.side
    );
    for row in 0..span {
        ((columns.len() + 1 + top + row + left) % 2..span).step_by(2).for_each(|col| put!(svg, "M{col} {row}h1v1h-1z"));
    }
    svg += "'/>";
    for (x, y) in window.queens(columns) {
        put!(
            svg,
            "<use href='#queen' transform='translate({} {}) scale(.008)'/>",
            x + window.left.fract() - 0.4,
            y + window.top.fract() - 0.4
        );
    }
    svg + "</svg>"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_in_anywhere_ends_on_a_queen() {
        let columns = nqueens_engine::large::construct(100_000).unwrap();
        for (x, y) in [(0.0, 1.0), (0.5, 0.5), (0.9, 0.1)] {
            let window = (0..12).fold(Window::whole(&columns), |window, _| window.zoomed(4.0, x, y, &columns));
            assert!(window.side == CLOSEST && window.queens(&columns).next().is_some());
        }
    }
}

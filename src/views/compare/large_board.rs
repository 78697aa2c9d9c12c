//! A picture of a huge board that zooms down to its squares.

use std::sync::Arc;

use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_worker::LargeSolution;
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{HtmlCanvasElement, ImageData};

use crate::platform::browser::files;
use crate::route::Router;
use crate::route::link::{CompareLink, Viewport};
use crate::widgets::gestures::{Gesture, GestureArea, Point, ZoomButtons};
use crate::widgets::{Button, Drawing};

const PIXELS: usize = 400;
/// With at most this many rows in view, squares and queens are drawn in place of dots.
const CLOSE: f64 = 40.0;
const ZOOM_FACTOR: f64 = 4.0;
/// An arrow key pans by this fraction of the viewport.
const ARROW_STEP: f64 = 0.25;
const CENTRE: Point = Point { x: 0.5, y: 0.5 };

#[component]
pub fn LargeBoard(
    /// The index of this board's viewport in the link's `zooms`.
    number: usize,
    solution: Arc<LargeSolution>,
) -> impl IntoView {
    let router = Router::from_context();
    let whole = Viewport::whole(&solution.columns);
    let solution = StoredValue::new(solution);
    let viewport = router.select(move |compare: &CompareLink| {
        compare.zooms[number].map_or(whole, |zoom| zoom.fitted(&solution.read_value().columns))
    });
    let show = move |wanted: Viewport| {
        router.change(|compare: &mut CompareLink| compare.zooms[number] = (wanted != whole).then_some(wanted));
    };
    let zoom = move |factor: f64, around: Point| {
        show(viewport.get_untracked().zoomed(factor, around, &solution.read_value().columns));
    };
    let pan = move |right: f64, down: f64| {
        let old = viewport.get_untracked();
        show(old.moved(right * old.side, down * old.side, &solution.read_value().columns));
    };

    let area = NodeRef::<Div>::new();
    let on_gesture = move |gesture: Gesture| {
        let width = area.get_untracked().map_or(1.0, |area| area.client_width().into());
        let relative = |point: Point| Point { x: point.x / width, y: point.y / width };
        match gesture {
            Gesture::Drag { dx, dy } => pan(-dx / width, -dy / width),
            Gesture::Zoom { factor, around } => zoom(factor, relative(around)),
            Gesture::Tap(point) => zoom(ZOOM_FACTOR, relative(point)),
            Gesture::Hover(_) => {}
        }
    };
    let on_key = move |key: String| {
        match key.as_str() {
            "+" | "=" => zoom(ZOOM_FACTOR, CENTRE),
            "-" => zoom(1.0 / ZOOM_FACTOR, CENTRE),
            "ArrowLeft" => pan(-ARROW_STEP, 0.0),
            "ArrowRight" => pan(ARROW_STEP, 0.0),
            "ArrowUp" => pan(0.0, -ARROW_STEP),
            "ArrowDown" => pan(0.0, ARROW_STEP),
            _ => return false,
        }
        true
    };

    let canvas = NodeRef::<Canvas>::new();
    Effect::new(move || {
        if let Some(canvas) = canvas.get() {
            _ = plot_dots(&canvas, viewport.get(), &solution.read_value().columns);
        }
    });
    let caption = move || {
        let Viewport { left, top, side } = viewport.get();
        t!(window_at, side = side as u64, row = top as u64, col = left as u64)
    };
    view! {
        <GestureArea class="large-board" label=label!(large_board_keys) node_ref=area on_gesture on_key>
            <canvas width=PIXELS height=PIXELS node_ref=canvas></canvas>
            <Drawing picture=move || close_up(viewport.get(), &solution.read_value().columns) />
        </GestureArea>
        <div class="actions">
            <ZoomButtons factor=ZOOM_FACTOR on_zoom=move |factor: f64| zoom(factor, CENTRE) />
            <Button small=true label=label!(whole_board) on_press=move || show(whole) />
            <span class="note" aria-live="polite">
                {caption}
            </span>
        </div>
    }
}

/// A dot for each queen: large where they are few, and faint where they are many.
fn plot_dots(canvas: &HtmlCanvasElement, viewport: Viewport, columns: &[u32]) -> Result<(), JsValue> {
    const CLEAR_BLUE: [u8; 4] = [0x3f, 0x6f, 0xe0, 0];
    const FEW_QUEENS: f64 = 3000.0;
    /// The mean opacity, out of 255, of a picture whose queens are spread evenly.
    const HAZE: f64 = 80.0;
    let queens_in_view = viewport.side * viewport.side / columns.len() as f64;
    let dot = if queens_in_view < FEW_QUEENS { 3 } else { 1 };
    let opacity = (HAZE * (PIXELS * PIXELS) as f64 / queens_in_view).min(255.0) as u8;

    let mut pixels = vec![CLEAR_BLUE; PIXELS * PIXELS];
    if viewport.side > CLOSE {
        let scale = (PIXELS - dot) as f64 / viewport.side;
        let pixel_of = |squares: f64| ((squares * scale) as usize).min(PIXELS - dot);
        for queen in viewport.queens(columns) {
            let left = pixel_of(queen.x);
            let top = pixel_of(queen.y);
            for y in top..top + dot {
                for [_, _, _, alpha] in &mut pixels[y * PIXELS + left..][..dot] {
                    *alpha = alpha.saturating_add(opacity);
                }
            }
        }
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), PIXELS as u32)?;
    files::context(canvas)?.put_image_data(&image, 0.0, 0.0)
}

/// Draws the squares and queens in view. Coordinates start at the first of those squares, because SVG's numbers are not
/// precise enough for a million.
fn close_up(viewport: Viewport, columns: &[u32]) -> Markup {
    const QUEEN_SIDE: f64 = 0.8;
    if viewport.side > CLOSE {
        return Markup::default();
    }
    let left = viewport.left.fract();
    let top = viewport.top.fract();
    let squares_across = viewport.side as usize + 2;
    // The board's bottom-left square is dark.
    let is_dark =
        |row: usize, col: usize| (columns.len() + viewport.top as usize + row + viewport.left as usize + col) % 2 == 1;
    html! {
        svg viewBox={ (left) " " (top) " " (viewport.side) " " (viewport.side) } aria-hidden="true" {
            path.dark d={
                @for row in 0..squares_across {
                    @for col in (0..squares_across).filter(|&col| is_dark(row, col)) { "M" (col) " " (row) "h1v1h-1z" }
                }
            } {}
            @for queen in viewport.queens(columns) {
                @let x = left + queen.x - QUEEN_SIDE / 2.0;
                @let y = top + queen.y - QUEEN_SIDE / 2.0;
                use href="#queen" transform={ "translate(" (x) " " (y) ") scale(" (QUEEN_SIDE / 100.0) ")" } {}
            }
        }
    }
}

//! The board that every view uses.

mod cells;
mod focus;
mod scene;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

pub use focus::{moved, square_of};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Div;
use leptos::prelude::*;
use nqueens_engine::Square;
pub use scene::{Accent, Cell, Piece, Scene};

use super::markup::{Decimal, drawing, put, reveal};
use super::{Icon, icon};
use crate::app::Names;

/// Above this size, squares are too small for detail until the board is magnified.
const DENSE: usize = 32;

#[component]
pub fn Board(
    label: String,
    /// The size in it must stay the same.
    names: Signal<Names>,
    scene: Signal<Scene>,
    /// Follows the square under the pointer, or with the focus.
    #[prop(default = RwSignal::new(None))]
    pointed: RwSignal<Option<Square>>,
    /// Hears of a click on a square, or of Enter on it.
    #[prop(optional)]
    choose: Option<Callback<Square>>,
    /// Attributes of the grid, for outside checks.
    #[prop(optional)]
    facts: Option<Signal<Vec<(&'static str, String)>>>,
) -> impl IntoView {
    let size = names.get_untracked().size;
    let (frame, grid, magnified) = (NodeRef::<Div>::new(), NodeRef::<Div>::new(), RwSignal::new(false));
    let here = Memo::new(move |_| scene.read().here);
    let owner = Owner::current().unwrap_or_default();
    grid.on_load(move |grid| {
        _ = owner.with(|| cells::mount(&grid, names, scene));
        focus::rove(&grid, Square::new(0, 0));
    });
    Effect::new(move |_| {
        reveal(&*frame.get()?, &format!("[data-code='{}']", magnified.get().then(|| here.get())??.code()))
    });

    Effect::new(move |_| {
        facts?.read().iter().try_for_each(|(name, value)| grid.get()?.set_attribute(name, value).ok())
    });

    let class = Memo::new(move |_| {
        let scene = scene.read();
        let dense = size.get() > DENSE && !magnified.get();
        let states = [
            (scene.calm, " calm"),
            (scene.solved, " solved"),
            (scene.heat_is_bad, " bad-heat"),
            (dense, " dense"),
            (magnified.get(), " magnified"),
        ];
        states.iter().filter(|state| state.0).fold("board".to_owned(), |class, state| class + state.1)
    });
    let point =
        move |square| _ = pointed.try_maybe_update(|pointed| (std::mem::replace(pointed, square) != square, ()));
    let on_choose =
        move |event: &web_sys::Event| choose.zip(focus::square_of(event)).map(|(choose, square)| choose.run(square));
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            on_choose(&event);
        }
        let to =
            focus::square_of(&event).and_then(|from| focus::moved(from, &event, size)).filter(|_| !event.alt_key());
        if let Some(cell) = to.and_then(|to| focus::rove(&*grid.get_untracked()?, to)) {
            event.prevent_default();
            _ = cell.focus();
        }
    };
    // A click takes the focus from a field but does not give it to the board, so the arrows keep stepping.
    let on_press = |event: MouseEvent| {
        event.prevent_default();
        crate::browser::keys::blur();
    };
    view! {
        <div class=move || class.get() style=("--n", size.get().to_string())>
            <div class="frame" node_ref=frame>
                <div class="sheet">
                    <div class="margins" aria-hidden="true">
                        {drawing("files", move || coordinates(names.get(), here.get().map(|s| s.col), magnified.get(), Names::col_label))}
                        {drawing("ranks", move || coordinates(names.get(), here.get().map(|s| s.row), magnified.get(), Names::row_label))}
                        {drawing("overlay", move || overlay(&scene.read(), size.get()))}
                    </div>
                    <div
                        role="grid"
                        aria-label=label
                        node_ref=grid
                        on:keydown=on_key
                        on:click=move |event| _ = on_choose(&event)
                        on:mousedown=on_press
                        on:pointermove=move |event| point(focus::square_of(&event))
                        on:pointerleave=move |_| point(None)
                        on:focusin=move |event| point(focus::square_of(&event))
                        on:focusout=move |_| point(None)
                    ></div>
                </div>
            </div>
            {(size.get() > DENSE / 2).then(|| view! {
                <button type="button" class="icon magnify" aria-label=t!(magnify) title=t!(magnify) aria-pressed=move || magnified.get().to_string() on:click=move |_| magnified.update(|on| *on = !*on)>
                    {icon(Icon::Magnify)}
                </button>
            })}
        </div>
    }
}

/// The labels along one side. A large board has room for only some, and for the current one.
fn coordinates(names: Names, current: Option<u8>, all: bool, label: fn(Names, u8) -> String) -> String {
    let every = match names.size.get() {
        n if all || n <= 20 => 1,
        ..=50 => 5,
        _ => 10,
    };
    let mut markup = String::new();
    for i in 0..names.size.get() as u8 {
        match current.map(|current| current.abs_diff(i)) {
            Some(0) => put!(markup, "<b>{}</b>", label(names, i)),
            distance if i % every == 0 && distance.is_none_or(|distance| distance > every / 2) => {
                put!(markup, "<i>{}</i>", label(names, i));
            }
            _ => markup += "<i></i>",
        }
    }
    markup
}

fn overlay(scene: &Scene, n: usize) -> String {
    /// A line stops this far from a square's centre, so that it does not cross the queen.
    const CLEARANCE: f64 = 0.42;
    let mut svg = format!("<svg viewBox='-.5 -.5 {n} {n}'>");
    if let Some(here) = scene.here.filter(|_| scene.calm && !scene.solved) {
        put!(svg, "<rect class='row' x='-.5' y='{}' width='{n}' height='1'/>", Decimal(f64::from(here.row) - 0.5));
    }
    if let Some((from, to)) = scene.beam {
        put!(svg, "<path class='beam' d='M{} {}L{} {}'/>", to.col, to.row, from.col, from.row);
    }
    for &(from, to) in &scene.rays {
        let [x, y, x2, y2] = [from.col, from.row, to.col, to.row].map(f64::from);
        let length = ((x2 - x).powi(2) + (y2 - y).powi(2)).sqrt();
        let (dx, dy) = ((x2 - x) / length * CLEARANCE, (y2 - y) / length * CLEARANCE);
        let [x, y, x2, y2] = [x + dx, y + dy, x2 - dx, y2 - dy].map(Decimal);
        put!(svg, "<path class='ray' d='M{x} {y}L{x2} {y2}'/>");
    }
    svg + "</svg>"
}

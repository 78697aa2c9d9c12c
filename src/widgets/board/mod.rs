//! The board that every view uses.

mod attributes;
mod cells;
mod focus;
mod inks;
mod margins;
pub mod picture;
mod rows;
mod scene;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

pub use focus::{focus_square, moved, square_of};
use inks::Inks;
use leptos::ev::{self, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use margins::{Coordinates, overlay};
use nqueens_engine::recipe::Order;
use nqueens_engine::{BoardSize, Square};
use rows::Rows;
pub use rows::UnfinishedBoards;
pub use scene::{Accent, Cell, Meaning, Piece, Scene};
use web_sys::Event;

use super::{Drawing, Glyph, Icon, Keyed, class_list};
use crate::i18n::names::Names;
use crate::platform::browser::{self, screen};
use crate::platform::lasting::visiting_memo;

/// Above this size a board can be magnified.
const SMALL: usize = 16;
/// Above this size, squares are too small for detail until the board is magnified.
const DENSE: usize = 32;

/// The bottom-left square is dark, at even and odd sizes.
pub fn is_dark(square: Square, size: BoardSize) -> bool {
    (square.rank(size) + usize::from(square.col)) % 2 == 1
}

/// The `data-` attributes of a board in a race, which tests and scripts read.
#[derive(Clone, Copy, PartialEq)]
pub struct GridAttributes {
    pub algo: &'static str,
    pub step: u64,
    pub solutions: u64,
}

#[derive(Clone, Copy)]
pub struct ChosenSquare {
    pub square: Square,
    pub by_touch: bool,
}

/// A chessboard that draws `scene`. Its squares are rebuilt when the scene's size changes.
#[component]
pub fn Board(
    label: Signal<String>,

    #[prop(into)] names: Signal<Names>,
    #[prop(into)] scene: Signal<Scene>,
    /// The board sets this to the square that is under the pointer or has the focus.
    #[prop(default = RwSignal::new(None))]
    pointed: RwSignal<Option<Square>>,
    /// Called when a square is clicked or touched, or Enter is pressed on it.
    #[prop(optional, into)]
    on_choose: Option<Callback<ChosenSquare>>,
    #[prop(optional)] attributes: Option<Signal<GridAttributes>>,
) -> impl IntoView {
    let of_one_size = move || {
        let size = scene.read().size();
        pointed.set(None);
        // The old squares may be drawn once more after the size has changed, so they ignore scenes of another size.
        let scene = visiting_memo(move |last: Option<&Scene>| match scene.get() {
            scene if scene.size() == size => scene,
            _ => last.cloned().unwrap_or_else(|| Scene::new(size)),
        });
        let names = visiting_memo(move |_| Names { size, ..names.get() });
        let label = visiting_memo(move |_| label.get());
        let attributes = attributes.map(|attributes| visiting_memo(move |_| attributes.get()));
        view! { <SizedBoard label names scene pointed on_choose attributes /> }
    };
    view! { <Keyed by=move || scene.read().size()>{of_one_size()}</Keyed> }
}

#[component]
fn SizedBoard(
    label: Signal<String>,
    names: Signal<Names>,
    scene: Signal<Scene>,
    pointed: RwSignal<Option<Square>>,
    on_choose: Option<Callback<ChosenSquare>>,
    attributes: Option<Signal<GridAttributes>>,
) -> impl IntoView {
    let n = names.get_untracked().size.get();
    let magnified = RwSignal::new(false);
    let is_dense = Memo::new(move |_| n > DENSE && !magnified.get());
    let here = Memo::new(move |_| scene.read().here);
    let frame = NodeRef::<Div>::new();
    Effect::new(move || {
        if magnified.get()
            && let (Some(frame), Some(square)) = (frame.get(), here.get())
        {
            // Wait a frame, because the squares grow only after the board's class has changed.
            request_animation_frame(move || screen::reveal(&frame, &focus::selector(square)));
        }
    });
    let class = Memo::new(move |_| {
        let scene = scene.read();
        class_list(&[
            ("board", true),
            ("calm", scene.calm),
            ("solved", scene.solved),
            ("bad-heat", scene.heat_is_bad),
            ("by-columns", scene.order == Order::Columns),
            ("dense", is_dense.get()),
            ("detailed", !is_dense.get()),
            ("magnified", magnified.get()),
        ])
    });
    let highlighted = move || scene.with(|scene| scene.here.filter(|_| scene.calm));
    let row = Memo::new(move |_| highlighted().map(|square| square.row));
    let col = Memo::new(move |_| highlighted().map(|square| square.col));
    let rows = StoredValue::new_local(None);
    let has_rows = RwSignal::new(false);
    Rows::make(names, scene, move |made| {
        rows.set_value(Some(made));
        has_rows.set(true);
    });
    view! {
        <div class=class style=("--n", n.to_string())>
            <div class="frame" node_ref=frame>
                <div class="sheet">
                    <div class="margins" aria-hidden="true">
                        <Coordinates class="files" names label=Names::col_label current=col magnified />
                        <Coordinates class="ranks" names label=Names::row_label current=row magnified />
                        <Keyed by=move || is_dense.get()>
                            <Inks scene is_dense=is_dense.get() />
                        </Keyed>
                        <Drawing class="overlay" picture=move || overlay(&scene.read(), n) />
                    </div>
                    <Show when=move || has_rows.get()>
                        <Grid label names scene rows is_dense pointed on_choose attributes />
                    </Show>
                </div>
            </div>
            {(n > SMALL).then(|| view! { <MagnifyButton magnified /> })}
        </div>
    }
}

/// The grid of squares, with its handlers for the pointer and the keyboard.
#[component]
fn Grid(
    label: Signal<String>,
    names: Signal<Names>,
    scene: Signal<Scene>,
    /// The prepared rows. The grid takes them out of this value when it is mounted.
    rows: StoredValue<Option<Rows>, LocalStorage>,
    is_dense: Memo<bool>,
    pointed: RwSignal<Option<Square>>,
    on_choose: Option<Callback<ChosenSquare>>,
    attributes: Option<Signal<GridAttributes>>,
) -> impl IntoView {
    let size = names.get_untracked().size;
    let grid = NodeRef::<Div>::new();
    let owner = Owner::current().unwrap_or_default();
    grid.on_load(move |grid| {
        if let Some(rows) = rows.try_update_value(Option::take).flatten() {
            _ = owner.with(|| cells::mount(&grid, rows, names, scene, is_dense));
        }
        focus::make_tab_stop(&grid, Square::new(0, 0));
    });

    // The pointer also leaves a board that is being removed, whose signals are already disposed.
    let point_at = move |square: Option<Square>| {
        if pointed.try_get_untracked().is_some_and(|old| old != square) {
            pointed.set(square);
        }
    };
    // A finger cannot hover, so it points at the square that it last touched, until it touches something else.
    let on_leave = move |event: PointerEvent| {
        if event.pointer_type() != "touch" {
            point_at(None);
        }
    };
    let is_touched = StoredValue::new(false);
    browser::on_window(ev::pointerdown, move |event| {
        is_touched.set_value(event.pointer_type() == "touch");
        let is_on_this_board = grid.get_untracked().is_some_and(|grid| event.composed_path().includes(&grid, 0));
        point_at(square_of(&event).filter(|_| is_on_this_board));
    });
    let choose = move |event: &Event, by_touch| {
        if let (Some(on_choose), Some(square)) = (on_choose, square_of(event)) {
            on_choose.run(ChosenSquare { square, by_touch });
        }
    };
    // The second click of a double click is ignored.
    let on_click = move |event: MouseEvent| {
        if event.detail() <= 1 {
            choose(&event, is_touched.get_value());
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            choose(&event, false);
        } else if !event.alt_key()
            && let Some(to) = square_of(&event).and_then(|from| moved(from, &event, size))
            && let Some(grid) = grid.get_untracked()
        {
            event.prevent_default();
            focus_square(&grid, to);
        }
    };
    // A click takes the focus from a field but does not give it to the board, so the arrows keep stepping.
    let on_press = |event: MouseEvent| {
        event.prevent_default();
        browser::focus::blur();
    };
    view! {
        <div
            role="grid"
            aria-label=label
            data-algo=move || attributes.map(|attributes| attributes.get().algo)
            data-step=move || attributes.map(|attributes| attributes.get().step)
            data-solutions=move || attributes.map(|attributes| attributes.get().solutions)
            node_ref=grid
            on:keydown=on_key
            on:click=on_click
            on:mousedown=on_press
            on:pointermove=move |event| point_at(square_of(&event))
            on:pointerleave=on_leave
            on:focusin=move |event| point_at(square_of(&event))
            on:focusout=move |_| point_at(None)
        ></div>
    }
}

#[component]
fn MagnifyButton(magnified: RwSignal<bool>) -> impl IntoView {
    view! {
        <button
            type="button"
            class="icon magnify"
            aria-label=label!(magnify)
            title=label!(magnify)
            aria-pressed=move || magnified.get().to_string()
            on:click=move |_| magnified.set(!magnified.get_untracked())
        >
            <Glyph icon=Icon::Magnify />
        </button>
    }
}

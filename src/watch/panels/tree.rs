//! Draws the tree around the current path, and goes to the node that is chosen in it.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use nqueens_engine::{Event, Square, Target};

use super::nearby::{self, COLUMNS, Kind, LEVELS, Level, Spot};
use crate::app::Names;
use crate::player::{Pace, Snapshot};
use crate::text::{capitalised, compact};
use crate::watch::{Session, whole_tree};
use crate::widgets::markup::{escape, number_at, put};
use crate::widgets::{card, drawing};

const WIDTH: usize = 290;
const LABELS: usize = 32;
const TOP: usize = 32;
const LEVEL: usize = 40;

pub fn view(session: Session) -> AnyView {
    let (n, snapshot) = (session.size.get(), session.held_above(Pace::Brisk));
    let wanted = RwSignal::new(None::<Spot>);
    let depths = move || (snapshot.read().queens.len() + 1).min(n - session.problem.read_value().fixed().len());
    let focus = Memo::new(move |_| wanted.get().filter(|spot| spot.depth < depths()));
    let levels = Memo::new(move |_| {
        let index = session.indexing.index.get();
        session
            .with_walk(&snapshot.read(), |walk| nearby::levels(walk, index.as_deref(), n, focus.get()))
            .unwrap_or_default()
    });
    let find = move |spot: Spot| {
        let levels = levels.read();
        let level = levels.iter().find(|level| level.depth == spot.depth)?;
        Some((Square::new(level.row.into(), spot.col), *level.kinds.get(spot.col.checked_sub(level.columns.start)?)?))
    };
    // A spot beyond the drawn ones only moves the window.
    let choose = move |spot: Spot| match untrack(|| find(spot)) {
        Some((_, Kind::Pruned))
            if session.with_walk(&snapshot.get_untracked(), |walk| walk.rejects_squares()) == Some(false) => {}
        Some((_, kind)) => session.act(|session| {
            session.seek(Target::Cursor(spot.cursor(&snapshot.get().position.cursor.columns, kind)), None)
        }),
        None => wanted.set(Some(spot)),
    };
    let spot_of =
        |event: &MouseEvent| number_at(event, "data-spot").map(|code| Spot { depth: code / 100, col: code % 100 });
    let on_key = move |event: KeyboardEvent| {
        let last = untrack(depths).saturating_sub(1);
        let on_path = |depth: usize| Spot {
            depth,
            col: snapshot.read_untracked().queens.get(depth).map_or(0, |queen| queen.col.into()),
        };
        let spot = focus.get_untracked().unwrap_or(on_path(last));
        match event.key().as_str() {
            "ArrowLeft" => wanted.set(Some(Spot { col: spot.col.saturating_sub(1), ..spot })),
            "ArrowRight" => wanted.set(Some(Spot { col: (n - 1).min(spot.col + 1), ..spot })),
            "ArrowUp" => wanted.set(Some(on_path(spot.depth.saturating_sub(1)))),
            "ArrowDown" => wanted.set(Some(on_path(last.min(spot.depth + 1)))),
            "Enter" => choose(spot),
            _ => return,
        }
        event.prevent_default();
    };
    let spoken = move || focus.get().and_then(find).map(|(square, kind)| describe(square, kind, session.names.get()));
    let hovered = RwSignal::new(None);
    let tip = move || hovered.get().and_then(find).map(|(square, kind)| describe(square, kind, session.names.get()));
    let body = view! {
        <div class="fill" role="application" tabindex="0" aria-label=t!(tree_keys) title=tip on:pointerover=move |event| hovered.set(spot_of(&event)) on:click=move |event| spot_of(&event).into_iter().for_each(choose) on:keydown=on_key on:blur=move |_| _ = wanted.try_set(None)>
            {drawing("nearby", move || draw(&levels.read(), &snapshot.read(), focus.get(), session.names.get()))}
        </div>
        <p class="spoken" aria-live="polite">{spoken}</p>
    };
    card("tree", t!(search_tree), whole_tree::control(session), body.into_any())
}

fn describe(square: Square, kind: Kind, names: Names) -> String {
    let square = names.square(square);
    capitalised(&match kind {
        Kind::Path => t!(node_path, square = square),
        Kind::Explored(Some(subtree)) => {
            t!(node_counted, square = square, nodes = subtree.nodes, solutions = subtree.solutions)
        }
        Kind::Explored(None) => t!(node_explored, square = square),
        Kind::Ahead => t!(node_ahead, square = square),
        Kind::Pruned => t!(node_pruned, square = square),
    })
}

fn draw(levels: &[Level], snapshot: &Snapshot, focus: Option<Spot>, names: Names) -> String {
    let n = names.size.get();
    // A board wider than the window leaves half a column on each side for a sign of the rest.
    let pitch = (WIDTH - LABELS) / if n > COLUMNS { COLUMNS + 1 } else { n };
    let left = LABELS + if n > COLUMNS { pitch } else { pitch / 2 };
    let (mut edges, mut nodes) = (String::new(), String::new());
    let mut parent = ((WIDTH + LABELS) / 2, 6);
    let more = |nodes: &mut String, (x, y): (usize, usize), depth: usize, col: usize, sign: &str| {
        put!(
            *nodes,
            "<g class='more' data-spot='{}' transform='translate({x} {y})'><circle r='9'/><text>{sign}</text></g>",
            depth * 100 + col
        );
    };
    match levels.first().and_then(|level| level.depth.checked_sub(1)) {
        Some(depth) => more(&mut nodes, (parent.0, parent.1 - 4), depth, snapshot.queens[depth].col.into(), "⋮"),
        None => put!(nodes, "<circle class='root' cx='{}' cy='{}' r='3.5'/>", parent.0, parent.1),
    }
    for (i, level) in levels.iter().enumerate() {
        let (y, (from_x, from_y)) = (TOP + i * LEVEL, parent);
        put!(nodes, "<text class='label' y='{y}'>{}</text>", escape(&names.row_tag(level.row)));
        if level.columns.start > 0 {
            more(&mut nodes, (left - pitch * 3 / 4, y), level.depth, level.columns.start - 1, "‹");
        }
        if level.columns.end < n {
            more(&mut nodes, (WIDTH - pitch / 3, y), level.depth, level.columns.end, "›");
        }
        for (j, (col, &kind)) in level.columns.clone().zip(&level.kinds).enumerate() {
            let (x, square) = (left + j * pitch, Square::new(level.row.into(), col));
            let class = match kind {
                Kind::Path => "path",
                Kind::Explored(_) if snapshot.event == Event::Removed(square) => "explored left",
                Kind::Explored(_) => "explored",
                Kind::Ahead => "ahead",
                Kind::Pruned if snapshot.event == Event::Rejected(square) => "rejected",
                Kind::Pruned => "pruned",
            };
            if kind != Kind::Pruned || class == "rejected" {
                put!(edges, "<path class='{class}' d='M{from_x} {from_y}L{x} {y}'/>");
            }
            parent = if kind == Kind::Path { (x, y) } else { parent };
            let focused = if focus == Some(Spot { depth: level.depth, col }) { " focused" } else { "" };
            let spot = level.depth * 100 + col;
            if kind == Kind::Pruned {
                put!(nodes, "<path class='{class}{focused}' data-spot='{spot}' d='M{x} {y}m-3-3 6 6m0-6-6 6'/>");
                continue;
            }
            put!(nodes, "<g class='{class}{focused}' data-spot='{spot}' transform='translate({x} {y})'>");
            put!(nodes, "<circle r='10'/><text>{}</text>", names.col_label(square.col));
            if let Kind::Explored(Some(subtree)) = kind {
                put!(nodes, "<text class='count' y='16'>{}</text>", compact(subtree.nodes));
                if subtree.solutions > 0 {
                    put!(nodes, "<text class='count found' y='25'>★{}</text>", compact(subtree.solutions));
                }
            }
            nodes += "</g>";
        }
    }
    let height = TOP + LEVELS.min(n) * LEVEL - 10;
    format!(
        "<svg viewBox='0 0 {WIDTH} {height}' preserveAspectRatio='xMidYMin' aria-hidden='true'><g class='edges'>{edges}</g>{nodes}</svg>"
    )
}

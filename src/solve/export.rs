//! The board as text, or as a picture.

use leptos::prelude::*;
use nqueens_engine::text::Format;
use nqueens_worker::WriteText;

use super::{Analysis, picture};
use crate::browser::files::{self, Download};
use crate::browser::task::Slot;
use crate::widgets::{button, copy_button, dialog};

pub fn control(analysis: Analysis) -> AnyView {
    let open = RwSignal::new(false);
    (button("", t!(export), move || open.set(true)), dialog("export", t!(export), open, move || content(analysis)))
        .into_any()
}

fn content(analysis: Analysis) -> AnyView {
    let (pool, board) = (move || analysis.desk.app.pool(), analysis.board.get_untracked());
    let form = |label: String, format, refusal: String| {
        let (text, reply) = (RwSignal::new(Err(String::new())), pool().run(&WriteText(board.clone(), format)));
        Slot::new().start(async move {
            text.set(reply.await.map_or_else(|_| Err(t!(worker_died)), |written| written.ok_or(refusal)))
        });
        let name = label.clone();
        let shown = move || {
            match text.get() {
            Ok(text) => view! { <input type="text" readonly aria-label=name.clone() value=text.clone() />{copy_button("", t!(copy), move || Some(text.clone()))} }.into_any(),
            Err(why) => view! { <p class="note">{why}</p> }.into_any(),
        }
        };
        view! { <h3>{label}</h3><div class="line">{shown}</div> }.into_any()
    };
    let forms = vec![
        form(t!(format_rows), Format::Rows, t!(rows_cannot)),
        form(t!(format_columns), Format::Columns, t!(columns_cannot)),
        form(t!(format_squares), Format::Squares, t!(squares_cannot)),
        form(t!(format_fen), Format::Fen, t!(fen_cannot)),
    ];
    let (failed, saving, n) = (RwSignal::new(false), Slot::new(), analysis.size.get());
    let svg = move || picture::svg(&analysis.board.read_untracked());
    let save_svg =
        move || failed.set(Download::of(svg().as_bytes()).save(&format!("queens-{n}.svg"), "image/svg+xml").is_err());
    let save_png = move || {
        saving.start(async move { failed.set(files::save_as_png(&svg(), &format!("queens-{n}.png")).await.is_err()) })
    };
    view! {
        {forms}
        <div class="actions">{button("", t!(save_svg), save_svg)}{button("", t!(save_png), save_png)}</div>
        {move || failed.get().then(|| view! { <p role="alert">{t!(save_failed)}</p> })}
    }
    .into_any()
}

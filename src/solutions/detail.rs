//! One solution with its images, and the ways from it into the other views.

use leptos::prelude::*;
use nqueens_engine::{Square, count};

use super::catalogue::Catalogue;
use super::thumbnail;
use crate::link::{Link, Unit, View};
use crate::widgets::markup::put;
use crate::widgets::{button, dialog, drawing};

pub fn view(catalogue: Catalogue, opened: RwSignal<Option<Vec<u8>>>) -> AnyView {
    let open = RwSignal::new(false);
    Effect::new(move || open.set(opened.read().is_some()));
    dialog("detail", t!(solution), open, move || content(catalogue, opened.get_untracked().unwrap_or_default()))
}

fn content(catalogue: Catalogue, columns: Vec<u8>) -> AnyView {
    let Catalogue { app, size, .. } = catalogue;
    let images = count::images(&columns);
    let symmetry = match images.len() {
        8 => t!(symmetry_none),
        4 => t!(symmetry_half),
        2 => t!(symmetry_quarter),
        _ => t!(symmetry_all),
    };
    let mut pictures = String::new();
    images.iter().for_each(|image| {
        put!(pictures, "<div class='{}'>{}</div>", if *image == columns { "chosen" } else { "" }, thumbnail::svg(image))
    });
    let link = move |view| app.link.read_untracked().fresh(view, size);
    let queens: Vec<_> = (0..).zip(&columns).map(|(row, &col)| Square { row, col }).collect();
    let listed = columns.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
    let counters = Memo::new(move |_| catalogue.locate(&columns).map(|position| position.counters));
    let watch = move || {
        counters
            .get_untracked()
            .into_iter()
            .for_each(|at| app.visit(&Link { at: Some((Unit::Step, at.steps.to_string())), ..link(View::Watch) }))
    };
    view! {
        <p>{move || counters.get().map(|at| t!(solution_found_at, number = at.solutions, step = at.steps))}</p>
        <p class="note">{t!(solution_columns, columns = listed)}</p>
        {drawing("images", move || pictures.clone())}
        <p>{symmetry}</p>
        <div class="actions">
            <span hidden=move || counters.get().is_none()>{button("primary", t!(open_in_watch), watch)}</span>
            {button("", t!(open_in_solve), move || app.visit(&Link { queens: queens.clone(), ..link(View::Solve) }))}
        </div>
    }
    .into_any()
}

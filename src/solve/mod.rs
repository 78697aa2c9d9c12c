//! The Solve view: can my board be finished, and is my program's output right?

mod analysis;
mod desk;
mod edit;
mod editor;
mod export;
mod hint;
mod history;
mod import;
mod picture;
mod puzzles;
mod reading;
mod report;
mod verdict;

use analysis::Analysis;
use desk::Desk;
use leptos::prelude::*;

use crate::app::App;

pub fn view(app: App) -> AnyView {
    let desk = Desk::new(app);
    let analysis = Analysis::start(app, desk);
    let (board, tools) = editor::view(analysis);
    view! {
        <div class="view solve">
            <div class="stage">{board}</div>
            <div class="speech">{verdict::sentence(analysis)}</div>
            <div class="side">
                <div class="panels">
                    {verdict::card(analysis)}
                    {import::card(desk)}
                    {report::card(desk)}
                    {puzzles::card(desk)}
                </div>
            </div>
            <section class="transport toolbar" aria-label=t!(board_tools)>{tools}{export::control(analysis)}</section>
        </div>
    }
    .into_any()
}

//! A worksheet for the current problem and strategy, with its answer key on a page of its own.

mod backtracking;
mod local;

use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_engine::Square;
use nqueens_engine::local::LocalRun;
use nqueens_engine::recipe::Recipe;

use crate::app::{Preferences, Router};
use crate::browser::screen;
use crate::link::{Algo, Link};
use crate::names::{Names, algo_name};
use crate::recorded::ReadySearch;
use crate::widgets::board::picture;
use crate::widgets::{Button, Drawing};

/// The questions are worked out once for the student's page, and once with their answers.
struct Sheet<'a> {
    recipe: &'a Recipe,
    local_run: Option<&'a LocalRun>,
    algo: Algo,
    names: Names,
    is_key: bool,
}

impl Sheet<'_> {
    /// The problem's board with some of the search's queens on it, and whatever `over` draws.
    fn board(&self, caption: &str, queens: &[Square], over: Markup) -> Markup {
        let board = self.recipe.board(queens);
        html! {
            figure { (picture::labelled(&board, Names::new(board.size, self.names.labels), over)) figcaption { (caption) } }
        }
    }

    /// A board for the student to draw these queens on.
    fn board_to_fill(&self, caption: &str, queens: &[Square]) -> Markup {
        self.board(caption, if self.is_key { queens } else { &[] }, Markup::default())
    }

    fn question(&self, question: &str, answer: &str) -> Markup {
        html! { li { (question) " " span.answer { @if self.is_key { (answer) } } } }
    }

    fn draw(&self) -> Markup {
        let n = self.names.size.get();
        let (rule, questions) = match self.local_run {
            Some(run) => (t!(sheet_local_rule, order = self.names.order), local::questions(self, run.replay.clone())),
            None => (backtracking::rule(self), backtracking::questions(self)),
        };
        html! {
            article.page.key[self.is_key] {
                header {
                    h2 { (t!(sheet_title, n = n, strategy = algo_name(self.algo))) }
                    @if self.is_key { b { (t!(answer_key)) } } @else { p { (t!(sheet_name)) " " span.answer {} } }
                }
                p { (rule) @if !self.recipe.problem.is_open() { " " (t!(sheet_given)) } }
                ol { (questions) }
            }
        }
    }
}

#[component]
pub fn Worksheet(search: ReadySearch) -> impl IntoView {
    let router = Router::from_context();
    let ReadySearch { recipe, local_run } = search;
    let algo = router.link().algo();
    let names = Preferences::from_context().names(recipe.problem.size());
    let picture = move || {
        let sheet = |is_key| {
            Sheet { recipe: &recipe, local_run: local_run.as_ref(), algo, names: names.get().by(recipe.order), is_key }
                .draw()
        };
        html! { (sheet(false)) (sheet(true)) }
    };
    view! {
        <div class="worksheet" tabindex="0" role="group" aria-label=label!(worksheet)>
            <div class="actions">
                <Button primary=true label=label!(print) on_press=screen::print />
                <Button
                    label=label!(back_to_watch)
                    on_press=move || {
                        router
                            .open(Link {
                                mode: None,
                                ..router.link()
                            })
                    }
                />
                <p class="note">{label!(worksheet_note)}</p>
            </div>
            <Drawing class="pages" picture />
        </div>
    }
}

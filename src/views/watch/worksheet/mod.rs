//! A worksheet for the current problem and strategy, with its answer key on a page of its own.

mod backtracking;
mod local;

use leptos::prelude::*;
use maud::{Markup, html};
use nqueens_engine::Square;
use nqueens_engine::local::LocalRun;
use nqueens_engine::recipe::Recipe;
use nqueens_player::ReadySearch;

use super::LinkedSearch;
use crate::i18n::names::{Names, algo_name};
use crate::model::Algo;
use crate::platform::browser::screen;
use crate::playback::{Recorder, RecordingProgress};
use crate::route::link::WatchLink;
use crate::route::{Preferences, Router, Subject};
use crate::widgets::board::picture;
use crate::widgets::{Button, Drawing};

/// The side of a board in pixels, where four stand in a row.
const BOARD_SIDE: f64 = 135.0;

/// One page of the worksheet. It is drawn twice: for the student, and with `is_key` as the answer key.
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
            figure { (picture::labelled(&board, Names::new(board.size, self.names.labels), BOARD_SIDE, over)) figcaption { (caption) } }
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
pub fn Worksheet() -> impl IntoView {
    let (router, preferences) = (Router::from_context(), Preferences::from_context());
    let recorder = Recorder::new();
    let subject = Subject::follow_slowly(LinkedSearch::of, move |linked, subject| {
        linked.prepare(recorder, move |algo, search| subject.begin((algo, search)));
    });
    let picture = move || {
        subject.read(|(algo, ReadySearch { recipe, local_run })| {
            let names = Names::new(recipe.problem.size(), preferences.labels()).by(recipe.order);
            let sheet = |is_key| Sheet { recipe: &recipe, local_run: local_run.as_deref(), algo, names, is_key }.draw();
            html! { (sheet(false)) (sheet(true)) }
        })
    };
    let go_back = move || router.change(|watch: &mut WatchLink| watch.mode = None);
    view! {
        <div class="worksheet" tabindex="0" role="group" aria-label=label!(worksheet)>
            <div class="actions">
                <Button primary=true label=label!(print) on_press=screen::print />
                <Button label=label!(back_to_watch) on_press=go_back />
                <p class="note">{label!(worksheet_note)}</p>
            </div>
            <Drawing class="pages" picture />
            <RecordingProgress recorder />
        </div>
    }
}

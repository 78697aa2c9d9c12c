//! What can be done with the board: complete it, count its completions, and browse them.

use leptos::prelude::*;

use super::advisor::WantedHelp;
use super::{Advisor, Arrangement, EditedBoard, to_watch};
use crate::platform::notices::{Notices, Topic};
use crate::route::Router;
use crate::widgets::{Busy, Button, Card, Checkbox, Icon, IconButton};

#[component]
pub fn BoardCard(board: EditedBoard, advisor: Advisor) -> impl IntoView {
    let router = Router::from_context();
    let notices = Notices::from_context();
    let watch = move || {
        let board = board.current.get_untracked();
        if board.problem().is_ok() {
            router.visit(&to_watch::watch(&router.link(), board));
        } else {
            notices.show(Topic::Input, || t!(cannot_watch));
        }
    };
    let repair = move || match to_watch::repair(&router.link(), &board.arrangement.get_untracked()) {
        Some(link) => router.visit(&link),
        None => notices.show(Topic::Input, || t!(cannot_repair)),
    };
    let is_puzzle = move || !board.arrangement.read().given.is_empty();
    let pairs = move || view! { <span class="note">{label!(attacking_pairs, count = board.current.read().attacking_pairs())}</span> };
    view! {
        <Card class="full" title=label!(this_board) tools=pairs>
            <div class="actions">
                <Button primary=true label=label!(complete) on_press=move || advisor.ask(WantedHelp::Complete) />
                <Button label=label!(hint) on_press=move || advisor.ask(WantedHelp::Hint) />
                <Button label=label!(watch_from_here) on_press=watch />
                <Button label=label!(repair_from_here) on_press=repair />
                <Show when=is_puzzle>
                    <Button label=label!(restart) on_press=move || board.edit(Arrangement::restart) />
                </Show>
            </div>
            <div class="actions tally">
                <Count advisor />
                <CompletionBrowser advisor />
            </div>
            <Checkbox
                label=label!(show_uses)
                checked=advisor.shows_uses
                on_change=move |on: bool| advisor.set_shows_uses(on)
            />
        </Card>
    }
}

#[component]
fn Count(advisor: Advisor) -> impl IntoView {
    let analysis = advisor.analysis;
    let count = move || {
        let analysis = analysis.read();
        match (analysis.count, &analysis.census) {
            (Some(count), _) => t!(completions, count = count),
            (None, Some(census)) => t!(completions_at_least, count = census.count().max(1)),
            (None, None) => t!(completions_unknown),
        }
    };
    let is_decided = move || analysis.read().verdict.is_some();
    let is_counted =
        move || analysis.read().count.is_some() && !(advisor.shows_uses.get() && analysis.read().lacks_uses());
    let activity = Signal::derive(move || if is_decided() && !is_counted() { t!(counting) } else { t!(searching) });
    view! {
        <b>{count}</b>
        <Busy task=advisor.task label=activity>
            <Show when=move || !is_decided()>
                <Button small=true label=label!(search_again) on_press=move || advisor.restart() />
            </Show>
            <Show when=move || is_decided() && !is_counted()>
                <Button small=true label=label!(count) on_press=move || advisor.ask(WantedHelp::Count) />
            </Show>
        </Busy>
    }
}

/// Steps through the completions that the census has kept. Between the last and the first it shows none.
#[component]
fn CompletionBrowser(advisor: Advisor) -> impl IntoView {
    let kept = move || advisor.analysis.read().completions().len();
    let has_none = move || kept() == 0;
    let current = move || advisor.browsed_number().unwrap_or(0);
    let next = move || if current() == kept() { 0 } else { current() + 1 };
    let previous = move || if current() == 0 { kept() } else { current() - 1 };
    let caption = move || match advisor.browsed_number() {
        None => t!(browse),
        Some(number) if advisor.analysis.read().count == Some(kept() as u64) => {
            t!(position_of, position = number, length = kept())
        }
        Some(number) => t!(browsing_first, position = number, length = kept()),
    };
    view! {
        <div class="stepper" hidden=has_none>
            <IconButton
                icon=Icon::Previous
                label=label!(previous_completion)
                on_press=move || advisor.browse(previous())
            />
            <span aria-live="polite">{caption}</span>
            <IconButton icon=Icon::Next label=label!(next_completion) on_press=move || advisor.browse(next()) />
        </div>
    }
}

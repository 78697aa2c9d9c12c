//! The pane that says why a right program is slow: how large its tree is, what each node costs, and what would help.

mod chart;

use chart::{Series, SpeedChart};
use leptos::html::Div;
use leptos::prelude::*;
use nqueens_debugger::{Advice, Cost, Profile, SHORTEST_SECONDS};
use nqueens_engine::BoardSize;
use nqueens_trace::Runtime;

use super::examination::Examination;
use crate::i18n::names::algo_name;
use crate::i18n::{about, duration, grouped, number, sentences, to_a_tenth};
use crate::model::listing::{self, Conventions};
use crate::model::{Algo, Choice, Panel};
use crate::platform::browser::screen;
use crate::route::Router;
use crate::route::link::{Link, ViewLink, WatchLink};
use crate::widgets::{Button, Card, Drawing, Figure, Keyed, NumberField, ProgressBar};

const ESTIMATED_AT_FIRST: usize = 12;
/// No estimate is given above this size, the largest at which anyone has counted the solutions.
const LARGEST_ESTIMATED: usize = 27;

/// Watch has no listings in C, so the three searches are written once more for this comparison.
const IN_C: [(Algo, &str); 3] = [
    (Algo::Scan, include_str!("../../../../programs/rivals/scan.c")),
    (Algo::Arrays, include_str!("../../../../programs/rivals/arrays.c")),
    (Algo::Bitmask, include_str!("../../../../programs/rivals/bitmask.c")),
];

/// Our three plain searches in a language, each with its strategy's word.
pub fn listings(runtime: Runtime) -> Vec<(String, String)> {
    let in_language = |(algo, in_c): (Algo, &str)| {
        let source =
            listing_in(algo, runtime).map_or(in_c.to_owned(), |listing| listing.answer(Conventions::default()));
        (algo.word().to_owned(), source)
    };
    IN_C.map(in_language).to_vec()
}

fn listing_in(algo: Algo, runtime: Runtime) -> Option<&'static listing::Listing> {
    // JavaScript is valid TypeScript.
    let runtime = if runtime == Runtime::TypeScript { Runtime::JavaScript } else { runtime };
    listing::of(algo).iter().find(|listing| Runtime::of_file(&format!(".{}", listing.id)) == Some(runtime))
}

#[component]
pub(super) fn SpeedCard(examination: Examination) -> impl IntoView {
    let follow_up = examination.follow_up;
    let profile = Memo::new(move |_| examination.profile().unwrap_or_default());
    let is_measuring = move || examination.can_be_measured() && follow_up.with(|follow_up| follow_up.is_measuring());
    let is_cancelled =
        move || examination.can_be_measured() && follow_up.with(|follow_up| follow_up.is_measuring_cancelled);
    let cancel = move |is_cancelled| follow_up.update(|follow_up| follow_up.is_measuring_cancelled = is_cancelled);
    let is_complete = move || profile.read().is_complete;
    let has_timings = move || profile.read().timings.len() > 1;
    let has_costs = move || profile.read().costs.len() > 1;
    let cost = Memo::new(move |_| profile.read().costs.last().copied());
    let figures = move || {
        let cost = cost.get()?;
        Some(view! {
            <dl class="figures">
                <Figure label=label!(placements_at, n = cost.size.get()) value=move || grouped(cost.placements) />
                <Figure
                    label=label!(lines_per_placement)
                    value=move || grouped(cost.lines_per_placement().round() as u64)
                />
            </dl>
        })
    };
    view! {
        <Card class="slowness" title=label!(tab_speed)>
            <div>
                <p class="note">{move || (!examination.can_be_measured()).then(|| t!(speed_needs_right))}</p>
                <Keyed by=move || cost.get()>{figures()}</Keyed>
                <p>{move || summary(&profile.read())}</p>
                <Keyed by=is_complete>{is_complete().then(|| view! { <BestChange profile examination /> })}</Keyed>
                <Show when=is_measuring>
                    <p class="busy note">
                        <ProgressBar label=label!(measuring_program) done=None />
                        {label!(measuring_program)}
                        <Button small=true label=label!(cancel) on_press=move || cancel(true) />
                    </p>
                </Show>
                <Show when=is_cancelled>
                    <Button small=true label=label!(measure_again) on_press=move || cancel(false) />
                </Show>
                <Keyed by=has_timings>{has_timings().then(|| view! { <Estimate profile /> })}</Keyed>
            </div>
            <Keyed by=has_costs>{has_costs().then(|| view! { <Charts profile /> })}</Keyed>
        </Card>
    }
}

fn summary(profile: &Profile) -> String {
    /// A tree within this much of ours differs only in how its last row is counted.
    const ALIKE: f64 = 0.1;
    let tree = profile.tree_ratio().map(|ratio| match ratio {
        _ if ratio > 1.0 + ALIKE => t!(tree_larger, ratio = to_a_tenth(ratio)),
        _ if ratio < 1.0 - ALIKE => t!(tree_smaller),
        _ => t!(tree_alike),
    });
    let hot_line = profile.hot_line().zip(profile.line_runs.as_ref());
    let hot_line = hot_line.map(|((line, runs), (size, _))| t!(hot_line, line = line, count = runs, n = size.get()));
    let is_too_long = profile.is_complete && profile.line_runs.is_none();
    sentences(tree.into_iter().chain(hot_line).chain(is_too_long.then(|| t!(too_many_lines))))
}

fn time(seconds: f64) -> String {
    if seconds < 10.0 { t!(seconds_short, figure = about(seconds)) } else { duration(seconds) }
}

#[component]
fn BestChange(profile: Memo<Profile>, examination: Examination) -> impl IntoView {
    let router = Router::from_context();
    let link = move |algo: Algo| {
        let listing =
            examination.language().and_then(|language| listing_in(algo, language.runtime)).map(|listing| listing.id);
        let watch = WatchLink {
            algo: Some(algo),
            listing,
            panels: Some(vec![Panel::Code, Panel::Memory]),
            ..WatchLink::default()
        };
        let href = Link::new(ViewLink::Watch(watch), BoardSize::CHESS, router.link().options).to_string();
        view! { <a href=href>{t!(see_in_watch, name = algo_name(algo))}</a> }
    };
    move || {
        let profile = profile.read();
        let (text, algo) = match (profile.advice(), profile.against_mrv) {
            (Some(advice), _) => (advice_text(&advice), Algo::from_word(&advice.strategy)),
            (None, Some((size, own, mrv))) if 2 * mrv <= own => {
                (t!(advice_mrv, n = size.get(), own = own, ours = mrv), Some(Algo::Mrv))
            }
            _ if profile.rivals.iter().any(|rival| rival.seconds.is_some()) => (t!(advice_none), None),
            _ => return None,
        };
        Some(view! { <p class="hint">{text} " " {algo.map(link)}</p> })
    }
}

fn advice_text(advice: &Advice) -> String {
    let change = match Algo::from_word(&advice.strategy) {
        _ if advice.is_pruning => t!(advice_prune),
        Some(Algo::Bitmask) => t!(advice_bitmask),
        _ => t!(advice_arrays),
    };
    let (own, ours, gain) =
        (time(advice.own_seconds), time(advice.our_seconds), about(advice.own_seconds / advice.our_seconds));
    sentences([change, t!(advice_gain, n = advice.size.get(), own = own, ours = ours, gain = gain)])
}

#[component]
fn Estimate(profile: Memo<Profile>) -> impl IntoView {
    let typed = RwSignal::new(ESTIMATED_AT_FIRST.to_string());
    let size = Memo::new(move |_| number::board_size(&typed.read()).filter(|size| size.get() <= LARGEST_ESTIMATED));
    let seconds = Memo::new(move |_| profile.read().seconds_at(size.get()?));
    let text = move || {
        let largest = profile.read().timings.last().map_or(0, |last| last.size.get());
        match (size.get(), seconds.get()) {
            (None, _) => t!(estimate_range, max = LARGEST_ESTIMATED),
            (_, None) => t!(estimate_none, n = largest),
            (_, Some(seconds)) if seconds < SHORTEST_SECONDS => {
                t!(estimate_measured, time = t!(under_time, time = time(SHORTEST_SECONDS)))
            }
            (Some(size), Some(seconds)) if size.get() <= largest => t!(estimate_measured, time = time(seconds)),
            (_, Some(seconds)) => t!(estimate_about, time = time(seconds), n = largest),
        }
    };
    view! {
        <div class="estimate" data-seconds=seconds>
            <span aria-hidden="true">{label!(time_at)}</span>
            <NumberField
                label=label!(estimated_size)
                value=typed
                width=3_usize
                invalid=move || size.get().is_none()
                on_enter=move |text| typed.set(text)
            />
            <p role="status">{text}</p>
        </div>
        <p class="note">{label!(estimate_note)}</p>
    }
}

/// The last colour and marker are left for the user's program.
const OWN_LOOK: usize = 3;

/// Our three listings have the colours and markers that they have when Growth compares them.
fn look_of(algo: Algo) -> usize {
    [Algo::Scan, Algo::Arrays, Algo::Bitmask].iter().position(|&other| other == algo).unwrap_or(0)
}

#[component]
fn Charts(profile: Memo<Profile>) -> impl IntoView {
    let frame = NodeRef::<Div>::new();
    let room = screen::room_in(frame);
    let width = Memo::new(move |_| room.get().map_or(0.0, |(width, _)| width));
    let points =
        |costs: &[Cost], figure: fn(&Cost) -> f64| costs.iter().map(|cost| (cost.size.get(), figure(cost))).collect();
    let tree = move || {
        let profile = profile.read();
        let own = Series {
            name: t!(your_program),
            look: OWN_LOOK,
            points: points(&profile.costs, |cost| cost.placements as f64),
        };
        let plain = profile.plain_placements.iter().map(|&(size, placements)| (size.get(), placements as f64));
        let series = vec![
            own,
            Series {
                name: t!(plain_search, strategy = algo_name(Algo::USUAL)),
                look: look_of(Algo::USUAL),
                points: plain.collect(),
            },
        ];
        SpeedChart { title: t!(chart_tree), series, is_logarithmic: true, width: width.get() }.draw()
    };
    let cost = move || {
        let profile = profile.read();
        let mut series = vec![Series {
            name: t!(your_program),
            look: OWN_LOOK,
            points: points(&profile.costs, Cost::lines_per_placement),
        }];
        for rival in &profile.rivals {
            let algo = Algo::from_word(&rival.strategy).unwrap_or(Algo::USUAL);
            series.push(Series {
                name: algo_name(algo),
                look: look_of(algo),
                points: points(&rival.costs, Cost::lines_per_placement),
            });
        }
        SpeedChart { title: t!(chart_cost), series, is_logarithmic: false, width: width.get() }.draw()
    };
    view! {
        <div class="charts" node_ref=frame>
            <Drawing picture=tree />
            <Drawing picture=cost />
        </div>
    }
}

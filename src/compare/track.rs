//! The boards of a race, the table that sums it up, and its transport.

use leptos::prelude::*;
use nqueens_engine::{Event, Problem, Strategy};
use nqueens_worker::Goal;

use super::contest::Contest;
use super::race::Standing;
use crate::app::{App, strategy_name, strategy_options};
use crate::link::{Link, RACERS};
use crate::player::Pace;
use crate::text::grouped;
use crate::widgets::board::{Accent, Board, Piece, Scene};
use crate::widgets::markup::{escape, put};
use crate::widgets::transport::Transport;
use crate::widgets::{Icon, Meter, button, drawing, field, figure, icon_button, remount, select};

pub fn change_racers(app: App, change: impl FnOnce(&mut Vec<&'static str>)) {
    let mut link = app.link.get_untracked();
    link.algos = link.racers().iter().map(|strategy| strategy.name()).collect();
    change(&mut link.algos);
    app.go(Link { at: None, ..link });
}

pub fn view(app: App) -> AnyView {
    let (problem, strategies) = (app.linked_problem(), app.opened.read_untracked().racers());
    let contest = Contest::start(app, &problem, &strategies);
    let lanes: Vec<_> = (0..strategies.len()).map(|i| lane(contest, problem.clone(), &strategies, i)).collect();
    let is_exact = move || contest.results.read().iter().all(Option::is_some);
    let total = move || if is_exact() { t!(of_total, total = contest.playhead.read().length) } else { t!(of_unknown) };
    let seek = move |text: String| {
        contest.seek_text(&text);
        app.write_address();
    };
    let lane = view! { <span class="indexing">{move || (!is_exact()).then(|| t!(timeline_known))}</span> };
    let ahead = move || contest.running_ahead.get();
    let journey = move || {
        let words = move || t!(racing_ahead, count = ahead().unwrap_or(0));
        let card = || view! { <div class="toast journey"><div><p>{words}</p><p class="note">{t!(journey_unknown)}</p>{Meter::new().bar(t!(running_ahead_label))}</div>{button("", t!(cancel), move || contest.halt())}</div> };
        ahead().map(|_| card()).into_any()
    };
    view! {
        <div class="pane race">
            <div class="lanes">{lanes}</div>
            <div class="summary">
                {drawing("table", move || table(&strategies, &contest.results.read(), app.link.read_untracked().goal))}
                <p class="note">{t!(race_note)}</p>
            </div>
        </div>
        <Transport playhead=contest.playhead.into() speed=contest.speed command=Callback::new(move |command| contest.command(command)) lane=lane.into_any()>
            <div class="counters counter">
                <span>{t!(checks)}</span>
                {field(t!(checks), Signal::derive(move || grouped(contest.playhead.read().position)), 13.into(), seek)}
                <span>{total}</span>
            </div>
        </Transport>
        {remount(move || ahead().is_some(), journey)}
    }
    .into_any()
}

fn lane(contest: Contest, problem: Problem, strategies: &[Strategy], i: usize) -> AnyView {
    let (app, size, strategy) = (contest.app, problem.size(), strategies[i]);
    let standing = Memo::new(move |_| contest.standings.read()[i].clone());
    let calm = Memo::new(move |_| !contest.playhead.read().playing || contest.speed.get().pace() == Pace::Calm);
    let scene = Memo::new(move |_| {
        let (Standing { snapshot, finished, .. }, mut scene) = (standing.get(), Scene::new(size));
        scene.block(problem.blocked());
        scene.put(Piece::Fixed, problem.fixed());
        scene.put(Piece::Queen, &snapshot.queens);
        (scene.calm, scene.solved) = (calm.get(), snapshot.solved && (finished || calm.get()));
        if let Event::Placed(square) = snapshot.event {
            scene.cell(square).accent = Accent::Here;
        }
        scene
    });
    let facts = Signal::derive(move || {
        let counters = standing.read().snapshot.position.counters;
        vec![
            ("data-algo", strategy.name().into()),
            ("data-step", counters.steps.to_string()),
            ("data-solutions", counters.solutions.to_string()),
        ]
    });
    let count =
        move |label, read: fn(&Standing) -> u64| figure(label, Signal::derive(move || grouped(read(&standing.read()))));
    let choose = move |name: &str| change_racers(app, |racers| racers[i] = Link::algo(name).unwrap_or(racers[i]));
    let remove = || {
        icon_button(Icon::Close, t!(remove_board, number = i + 1), false.into(), move || {
            change_racers(app, |racers| _ = racers.remove(i))
        })
    };
    let status = move || {
        standing.with(|standing| match standing.snapshot.position.counters.solutions {
            0 if standing.finished && !strategy.is_complete() => t!(gave_up),
            count if standing.finished => t!(finished_with, count = count),
            0 => String::new(),
            count => t!(found_so_far, count = count),
        })
    };
    view! {
        <section class="racer">
            <header>
                {select(t!(strategy_of, number = i + 1), strategy_options(), strategy.name().to_owned().into(), choose)}
                <b>{status}</b>
                {(strategies.len() > *RACERS.start()).then(remove)}
            </header>
            <div class="track"><Board label=strategy_name(strategy) names=Signal::derive(move || app.names(size)) scene=scene.into() facts /></div>
            <dl class="figures">
                {count(t!(placements), |standing| standing.snapshot.placements())}
                {count(t!(backtracks), |standing| standing.snapshot.removals())}
                {count(t!(checks), |standing| standing.checks)}
            </dl>
        </section>
    }
    .into_any()
}

fn table(strategies: &[Strategy], results: &[Option<Standing>], goal: Goal) -> String {
    let title = if goal == Goal::First { t!(goal_first) } else { t!(goal_all) };
    let mut markup = "<table><tr>".to_owned();
    [title, t!(solutions), t!(placements), t!(backtracks), t!(checks)]
        .iter()
        .for_each(|title| put!(markup, "<th scope='col'>{}</th>", escape(title)));
    for (&strategy, result) in strategies.iter().zip(results) {
        put!(markup, "<tr><th scope='row'>{}</th>", escape(&strategy_name(strategy)));
        match result {
            Some(Standing { snapshot, checks, .. }) => {
                let counts =
                    [snapshot.position.counters.solutions, snapshot.placements(), snapshot.removals(), *checks];
                counts.into_iter().for_each(|count| put!(markup, "<td>{}</td>", grouped(count)));
            }
            None => put!(markup, "<td colspan='4'>{}</td>", escape(&t!(not_finished))),
        }
    }
    markup + "</table>"
}

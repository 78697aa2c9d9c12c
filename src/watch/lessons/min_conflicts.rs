//! Conflicts on each square, and over time.

use leptos::prelude::*;
use nqueens_engine::{Board, Event, Line, Phase, RepairStep, Square};

use super::Lesson;
use crate::app::Topic;
use crate::link::Link;
use crate::number;
use crate::player::{Pace, Snapshot};
use crate::text::excerpt;
use crate::watch::Session;
use crate::watch::listing::listings;
use crate::widgets::board::{Accent, Scene};
use crate::widgets::markup::{escape, put};
use crate::widgets::{Sentence, Tone, button, card, drawing, field};

pub const LESSON: Lesson =
    Lesson { listings: listings!("min-conflicts": "solution" "py" "Python"), panel, sentence, mark, decorate };

fn last_step(session: Session, snapshot: &Snapshot) -> Option<RepairStep> {
    session.with_search(snapshot, |search| {
        search.as_repair()?.steps()[..snapshot.position.counters.steps as usize].last().copied()
    })
}

fn mark(session: Session, snapshot: &Snapshot) -> Option<&'static str> {
    match (last_step(session, snapshot)?.phase, snapshot.event) {
        _ if snapshot.at_end => (!snapshot.solved).then_some("test"),
        (Phase::Clear, _) => Some("clear"),
        (Phase::Move, Event::Placed(_)) => Some("move"),
        _ => None,
    }
}

fn sentence(session: Session, snapshot: &Snapshot) -> Option<Sentence> {
    let steps = snapshot.position.counters.steps;
    let (tone, text) = match last_step(session, snapshot) {
        _ if snapshot.solved => (Tone::Solution, t!(say_repaired, steps = steps)),
        _ if snapshot.at_end => (Tone::Conflict, t!(say_gave_up, steps = steps)),
        None => (Tone::Here, t!(say_repair_start)),
        Some(RepairStep { event, phase, conflicts, .. }) => {
            let square = session.names.get().square(event.square()?);
            match (phase, event) {
                (Phase::Fill, _) => (Tone::Here, t!(say_filled, square = square, count = conflicts)),
                (Phase::Move, Event::Placed(_)) => (Tone::Here, t!(say_moved, square = square, count = conflicts)),
                (Phase::Move, _) => (Tone::Conflict, t!(say_lifted, square = square)),
                (Phase::Clear, _) => (Tone::Conflict, t!(say_cleared, square = square)),
            }
        }
    };
    Some(Sentence { tone, text })
}

fn decorate(session: Session, snapshot: &Snapshot, scene: &mut Scene) {
    let (size, queens) = (session.size, session.all_queens(snapshot));
    scene.show_conflicts(&Board::new(size, queens.clone()));
    snapshot
        .event
        .square()
        .filter(|_| matches!(snapshot.event, Event::Placed(_)))
        .into_iter()
        .for_each(|square| scene.cell(square).accent = Accent::Here);
    let lines = [Line::Column, Line::Rising, Line::Falling].map(|line| {
        let mut counts = vec![0; line.count(size)];
        queens.iter().for_each(|&queen| counts[line.index(queen, size)] += 1);
        (line, counts)
    });
    let attacks = |square: Square| lines.iter().map(|(line, counts)| counts[line.index(square, size)]).sum();
    if !snapshot.solved && scene.calm {
        scene.show_heat(&attacks);
        scene.heat_is_bad = true;
    }
}

fn panel(session: Session) -> AnyView {
    const POINTS: usize = 600;
    let app = session.app;
    let conflicts: Vec<_> = session.with_search(&session.snapshot.get_untracked(), |search| {
        search.as_repair().iter().flat_map(|run| run.steps()).map(|step| step.conflicts).collect()
    });
    let (length, most, stride) =
        (conflicts.len().max(1), conflicts.iter().copied().fold(1, u32::max), conflicts.len().div_ceil(POINTS).max(1));
    let mut curve = format!("M0 {most}");
    for (i, chunk) in conflicts.chunks(stride).enumerate() {
        put!(curve, "H{}V{}", length.min((i + 1) * stride), most - chunk[chunk.len() - 1]);
    }
    let snapshot = session.held_above(Pace::Brisk);
    let chart = drawing("over-time", move || {
        let step = snapshot.read().position.counters.steps as usize;
        let caption = escape(&t!(
            conflicts_now,
            count = conflicts[..step].last().copied().unwrap_or(0),
            most = conflicts.iter().copied().fold(0, u32::max)
        ));
        format!(
            "<svg viewBox='0 0 {length} {most}' preserveAspectRatio='none' aria-hidden='true'><path d='{curve}'/><path class='now' d='M{step} 0V{most}'/></svg><p class='note'>{caption}</p>"
        )
    });
    let seed = move || app.link.read_untracked().seed();
    let reseed = move |seed| app.go(Link { seed: Some(seed), at: None, ..app.link.get_untracked() });
    let typed = move |text: String| match number::whole(&text) {
        Some(seed) => reseed(seed),
        None => app.notices.show(Topic::Input, t!(bad_seed, value = excerpt(&text), max = u64::MAX)),
    };
    let tools = view! {
        <span class="legend">{t!(seed)}{field(t!(seed), seed().to_string().into(), 6.into(), typed)}</span>
        {button("small", t!(next_seed), move || reseed(seed().wrapping_add(1)))}
    };
    card("full", t!(conflicts_title), tools.into_any(), chart)
}

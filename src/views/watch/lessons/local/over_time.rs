//! A small chart of a figure against the steps of a run.

use maud::{Markup, html};

use crate::i18n::{about, compact};

const WIDTH: usize = 180;
const HEIGHT: f64 = 52.0;

/// Gives a figure for each step. The line skips the steps that have none.
pub type FigureOfStep<'a> = &'a dyn Fn(usize) -> Option<f64>;

/// Draws steps 0 to `last`, with a mark at `now`. A second series is dashed.
pub fn chart(title: &str, series: &[FigureOfStep], last: usize, now: usize) -> Markup {
    // A long run has more steps than the chart has room for.
    let stride = last.div_ceil(WIDTH).max(1);
    let points = |figure: &FigureOfStep| -> Vec<(usize, f64)> {
        let first_in = |from: usize| (from..=last).take(stride).find_map(|step| Some((step, figure(step)?)));
        (0..last).step_by(stride).chain([last]).filter_map(first_in).collect()
    };
    let lines: Vec<Vec<(usize, f64)>> = series.iter().map(points).collect();
    let figures = || lines.iter().flatten().map(|&(_, figure)| figure).chain(series[0](now));
    let top = figures().fold(0.0, f64::max);
    // The axis need not start at 0. Fitness never comes near 0, so its changes would not show if it did.
    let least = figures().fold(top, f64::min).floor();
    let bottom = if least > top / 2.0 && least < top { least } else { 0.0 };
    let x = |step: usize| step * WIDTH / last.max(1);
    let y = |figure: f64| if top > 0.0 { (HEIGHT * (top - figure) / (top - bottom)).round() } else { HEIGHT };
    let top_label = if top >= 10.0 { compact(top.round() as u64) } else { about(top) };
    html! {
        figure.over-time {
            figcaption { (title) }
            svg viewBox={ "-40 -8 " (WIDTH + 44) " " (HEIGHT + 28.0) } aria-hidden="true" {
                path.axes d={ "M0 0V" (HEIGHT) "H" (WIDTH) } {}
                text.end x="-4" y="4" { (top_label) }
                text.end x="-4" y=(HEIGHT + 2.0) { (compact(bottom as u64)) }
                text.start y=(HEIGHT + 16.0) { (t!(step)) " 0" }
                text.end x=(WIDTH) y=(HEIGHT + 16.0) { (compact(last as u64)) }
                @for line in &lines {
                    polyline points={ @for &(step, figure) in line { (x(step)) "," (y(figure)) " " } } {}
                }
                path.now d={ "M" (x(now)) " 0V" (HEIGHT) } {}
                @if let Some(figure) = series[0](now) { circle cx=(x(now)) cy=(y(figure)) r="3" {} }
            }
        }
    }
}

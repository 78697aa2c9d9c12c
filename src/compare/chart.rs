//! The measurements of work against N: as a chart, a table and CSV.

use std::ops::RangeInclusive;

use nqueens_engine::Strategy;

use crate::app::strategy_name;
use crate::text::{compact, grouped};
use crate::widgets::markup::{escape, put};

/// The checks of some runs. `None` is a run that was cut off, which counts as more than any other.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    n: usize,
    strategy: Strategy,
    runs: usize,
    least: Option<u64>,
    median: Option<u64>,
    most: Option<u64>,
}

impl Point {
    pub fn new(n: usize, strategy: Strategy, mut checks: Vec<Option<u64>>) -> Self {
        checks.sort_unstable_by_key(|checks| checks.unwrap_or(u64::MAX));
        let runs = checks.len();
        Self { n, strategy, runs, least: checks[0], median: checks[runs / 2], most: checks[runs - 1] }
    }

    fn words(&self) -> String {
        let figure = |checks: Option<u64>| checks.map_or_else(|| t!(cut_off), grouped);
        if self.runs == 1 {
            figure(self.median)
        } else {
            t!(median_and_range, median = figure(self.median), least = figure(self.least), most = figure(self.most))
        }
    }
}

/// A shape for each series, so that colour is not all that tells them apart.
const MARKERS: [&str; 6] = [
    "m-4-4h8v8h-8z",
    "m-4 0a4 4 0 0 0 8 0a4 4 0 0 0-8 0",
    "m0-5.5 5.5 5.5-5.5 5.5-5.5-5.5z",
    "m-5-4h10l-5 9z",
    "m-5-1.5h3.5v-3.5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5z",
    "m-5-2h10v4h-10z",
];

pub fn draw(points: &[Point], strategies: &[Strategy], sizes: RangeInclusive<usize>, budget: u64) -> String {
    const LEFT: usize = 50;
    const RIGHT: usize = 1130;
    const TOP: f64 = 60.0;
    const BOTTOM: f64 = 420.0;
    let x = |n: usize| LEFT + 15 + (n - sizes.start()) * (RIGHT - LEFT - 30) / (sizes.end() - sizes.start());
    let y = |checks: u64| {
        (BOTTOM - (BOTTOM - TOP) * ((checks as f64).log10() - 1.0) / ((budget as f64).log10() - 1.0)) as i32
    };
    let (mut legend, mut svg) =
        (String::new(), format!("<svg viewBox='0 0 1140 460' role='img' aria-label='{}'>", escape(&t!(chart_spoken))));
    for checks in (1..=budget.ilog10()).map(|power| 10u64.pow(power)) {
        put!(
            svg,
            "<path class='rule' d='M{LEFT} {0}H{RIGHT}'/><text x='24' y='{0}' dy='4'>{1}</text>",
            y(checks),
            compact(checks)
        );
    }
    put!(
        svg,
        "<path class='budget' d='M{LEFT} {TOP}H{RIGHT}'/><text class='start' x='{LEFT}' y='{TOP}' dy='-8'>{}</text>",
        escape(&t!(cut_off_above))
    );
    sizes.clone().for_each(|n| put!(svg, "<text x='{}' y='440'>{n}</text>", x(n)));
    put!(svg, "<text x='24' y='440'>N</text>");
    for (i, &strategy) in strategies.iter().enumerate() {
        let (marker, name) = (MARKERS[i % MARKERS.len()], escape(&strategy_name(strategy)));
        put!(
            legend,
            "<span><svg viewBox='-6 -6 12 12' class='series{i}' aria-hidden='true'><path d='M0 0{marker}'/></svg>{name}</span>"
        );
        let (mut line, mut pen) = (String::new(), 'M');
        put!(svg, "<g class='series{i}'>");
        for point in points.iter().filter(|point| point.strategy == strategy) {
            let x = x(point.n);
            if let (Some(least), 2..) = (point.least, point.runs) {
                put!(svg, "<path class='range' d='M{x} {}V{}'/>", y(least), y(point.most.unwrap_or(budget)));
            }
            // A run that was cut off is a hollow mark above the budget, and breaks the line.
            let (class, y) = point.median.map_or(("cut", TOP as i32 - 10 - 10 * i as i32), |checks| ("", y(checks)));
            put!(
                svg,
                "<path class='{class}' d='M{x} {y}{marker}'><title>{name}, N={}: {}</title></path>",
                point.n,
                escape(&point.words())
            );
            if point.median.is_some() {
                put!(line, "{pen}{x} {y}");
            }
            pen = if point.median.is_some() { 'L' } else { 'M' };
        }
        put!(svg, "<path class='line' d='{line}'/></g>");
    }
    format!("<div class='key'>{legend}</div>{svg}</svg>")
}

pub fn table(points: &[Point], strategies: &[Strategy]) -> String {
    let mut markup = "<table><tr><th scope='col'>N</th>".to_owned();
    strategies.iter().for_each(|&strategy| put!(markup, "<th scope='col'>{}</th>", escape(&strategy_name(strategy))));
    for row in points.chunks(strategies.len()) {
        put!(markup, "<tr><th scope='row'>{}</th>", row[0].n);
        row.iter().for_each(|point| put!(markup, "<td>{}</td>", escape(&point.words())));
    }
    markup + "</table>"
}

pub fn csv(points: &[Point], budget: u64) -> String {
    let mut csv = "n,algo,runs,median_checks,least_checks,most_checks,budget\n".to_owned();
    for point in points {
        let [median, least, most] = [point.median, point.least, point.most]
            .map(|checks| checks.map(|checks| checks.to_string()).unwrap_or_default());
        put!(csv, "{},{},{},{median},{least},{most},{budget}\n", point.n, point.strategy.name(), point.runs);
    }
    csv
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_is_cut_off_is_never_a_number() {
        let point = |checks: &[_]| Point::new(6, Strategy::MinConflicts(0), checks.to_vec());
        let text = csv(&[point(&[None, Some(9), Some(5)]), point(&[None, Some(9), None])], 10);
        assert_eq!(text.lines().skip(1).collect::<Vec<_>>(), ["6,min-conflicts,3,9,5,,10", "6,min-conflicts,3,,9,,10"]);
    }
}

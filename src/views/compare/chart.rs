//! Draws the measurements: checks against N, on a log scale.

use maud::{Markup, html};

use super::measurement::{Measurement, Measurements, Plan};
use crate::i18n::compact;
use crate::i18n::names::algo_name;
use crate::widgets::MARKERS;

const LEFT: f64 = 44.0;
/// The line of the budget of checks lies `TOP` pixels from the top, and that of ten checks `BOTTOM` from the bottom.
const TOP: f64 = 56.0;
const BOTTOM: f64 = 24.0;
/// The room, in pixels, for a number on the axis, for a line of a label, and for one letter.
const NUMBER_WIDTH: f64 = 24.0;
const LABEL_HEIGHT: f64 = 15.0;
const LETTER_WIDTH: f64 = 8.2;

/// The Growth chart. It is drawn to the measure of its room, so that its text is as large on a phone as anywhere else.
pub struct GrowthChart<'a> {
    pub plan: &'a Plan,
    pub width: f64,
    pub height: f64,
}

/// Where a series' name stands: its left end, its right end and its baseline.
#[derive(Clone, Copy)]
struct Label {
    left: f64,
    right: f64,
    y: f64,
}

impl GrowthChart<'_> {
    fn pitch(&self) -> f64 {
        (self.width - LEFT) / self.plan.sizes().count() as f64
    }

    fn x(&self, n: usize) -> f64 {
        (LEFT + self.pitch() * ((n - self.plan.sizes().start()) as f64 + 0.5)).round()
    }

    fn y(&self, checks: u64) -> f64 {
        let decades_above_ten = |checks: u64| (checks.max(10) as f64).log10() - 1.0;
        let floor = self.height - BOTTOM;
        (floor - (floor - TOP) * decades_above_ten(checks) / decades_above_ten(self.plan.budget())).round()
    }

    pub fn draw(&self, measurements: &Measurements) -> Markup {
        let own = |&algo| self.plan.sizes().filter_map(|n| self.plan.result(measurements, n, algo)).collect();
        let all_series: Vec<Vec<&Measurement>> = self.plan.algos.iter().map(own).collect();
        let mut labels = Vec::new();
        html! {
            svg.chart viewBox={ "0 0 " (self.width) " " (self.height) } role="img" aria-label=(t!(chart_spoken)) {
                (self.axes())
                @for (series, own) in all_series.iter().enumerate() {
                    g class={ "series" (series) } {
                        @for measurement in own { (self.point(measurement, series)) }
                        path.line d=(self.line(own)) {}
                    }
                }
                @for (series, own) in all_series.iter().enumerate() {
                    g class={ "series" (series) } { (self.name(own, &mut labels)) }
                }
            }
        }
    }

    fn axes(&self) -> Markup {
        let across = |y: f64| format!("M{LEFT} {y}H{}", self.width);
        let numbered = self.plan.sizes().step_by((NUMBER_WIDTH / self.pitch()).ceil().max(1.0) as usize);
        html! {
            @for checks in (1..=(self.plan.budget() - 1).ilog10()).map(|power| 10u64.pow(power)) {
                path.rule d=(across(self.y(checks))) {}
                text x=(LEFT / 2.0) y=(self.y(checks)) dy="4" { (compact(checks)) }
            }
            path.budget d=(across(TOP)) {}
            text.start y="12" { (t!(checks)) }
            text.start y=(TOP) dy="-8" { (t!(cut_off_above)) }
            text x=(LEFT / 2.0) y=(self.height - 4.0) { "N" }
            @for n in numbered { text x=(self.x(n)) y=(self.height - 4.0) { (n) } }
        }
    }

    /// Draws one measurement. A run that was cut off is a hollow mark above the budget, at a height for its series.
    fn point(&self, measurement: &Measurement, series: usize) -> Markup {
        let x = self.x(measurement.n);
        let y = measurement.median.map_or(TOP - 11.0 * (series + 1) as f64, |checks| self.y(checks));
        html! {
            @if let Some(least) = measurement.least.filter(|_| measurement.runs > 1) {
                path.range d={ "M" (x) " " (self.y(least)) "V" (self.y(measurement.most.unwrap_or(self.plan.budget()))) } {}
            }
            path.cut[measurement.median.is_none()] d={ "M" (x) " " (y) (MARKERS[series]) } {
                title { (algo_name(measurement.algo)) ", N=" (measurement.n) ": " (measurement.words()) }
            }
        }
    }

    /// Joins the medians. A run that was cut off breaks the line.
    fn line(&self, measurements: &[&Measurement]) -> String {
        let mut path = String::new();
        let mut is_pen_down = false;
        for measurement in measurements {
            if let Some(median) = measurement.median {
                let command = if is_pen_down { 'L' } else { 'M' };
                path += &format!("{command}{} {}", self.x(measurement.n), self.y(median));
            }
            is_pen_down = measurement.median.is_some();
        }
        path
    }

    /// A series' name, at the end of its line and clear of the names in `taken`.
    fn name(&self, measurements: &[&Measurement], taken: &mut Vec<Label>) -> Markup {
        let Some(first) = measurements.first() else { return Markup::default() };
        let last = measurements.iter().rev().find_map(|measurement| Some((measurement.n, measurement.median?)));
        let (n, checks) = last.unwrap_or((first.n, self.plan.budget()));
        let name = algo_name(first.algo);
        let width = LETTER_WIDTH * crate::i18n::width(&name) as f64;
        let left = (self.x(n) + 8.0).min(self.width - width).max(LEFT);
        let is_beside_end = left > self.x(n);
        // If the name does not fit beside the line's end, it goes below the part of the line that it spans.
        let spanned = measurements.iter().filter(|measurement| self.x(measurement.n) >= left - self.pitch());
        let lowest = spanned.filter_map(|measurement| measurement.median).fold(checks, u64::min);
        let y = if is_beside_end { self.y(checks) + 4.0 } else { self.y(lowest) + LABEL_HEIGHT };
        let mut label = Label { left, right: left + width, y: y.max(TOP + LABEL_HEIGHT) };
        let overlaps = |a: Label, b: Label| a.left < b.right && b.left < a.right && (a.y - b.y).abs() < LABEL_HEIGHT;
        while let Some(other) = taken.iter().find(|&&other| overlaps(label, other)) {
            label.y = other.y + LABEL_HEIGHT;
        }
        taken.push(label);
        html! {
            @if is_beside_end {
                text.name.start x=(label.left) y=(label.y) { (name) }
            } @else {
                text.name.end x=(label.right) y=(label.y) { (name) }
            }
        }
    }
}

//! Draws the measurements: checks against N, on a log scale.

use maud::{Markup, html};

use super::measurement::{Measurement, Measurements, Plan};
use crate::i18n::names::algo_name;
use crate::i18n::{self, compact};
use crate::widgets::MARKERS;

const LEFT: f64 = 44.0;
/// The line of the budget of checks lies `TOP` pixels below the legend, and that of ten checks `BOTTOM` from the bottom.
const TOP: f64 = 56.0;
const BOTTOM: f64 = 24.0;
/// The room, in pixels, for a number on the axis, for a line of the legend, for its markers, and for one letter.
const NUMBER_WIDTH: f64 = 24.0;
const LEGEND_LINE: f64 = 17.0;
const MARKER_WIDTH: f64 = 14.0;
const LETTER_WIDTH: f64 = 8.2;

/// The Growth chart. It is drawn to the measure of its room, so that its text is as large on a phone as anywhere else.
pub struct GrowthChart<'a> {
    plan: &'a Plan,
    width: f64,
    height: f64,
    /// Where each strategy's marker stands in the legend.
    legend: Vec<(f64, f64)>,
    /// The height at which the budget's line lies.
    top: f64,
}

/// The strategies' names run along the top of a chart, and wrap as words do.
fn lay_out_legend(plan: &Plan, room: f64) -> Vec<(f64, f64)> {
    let (mut x, mut y) = (0.0, LEGEND_LINE / 2.0);
    let mut places = Vec::new();
    for &algo in &plan.algos {
        let width = MARKER_WIDTH + LETTER_WIDTH * i18n::width(&algo_name(algo)) as f64;
        if x > 0.0 && x + width > room {
            (x, y) = (0.0, y + LEGEND_LINE);
        }
        places.push((x + MARKER_WIDTH / 2.0, y));
        x += width + MARKER_WIDTH;
    }
    places
}

impl<'a> GrowthChart<'a> {
    pub fn new(plan: &'a Plan, width: f64, height: f64) -> Self {
        let legend = lay_out_legend(plan, width);
        let top = TOP + legend.last().map_or(0.0, |(_, y)| y + LEGEND_LINE / 2.0);
        Self { plan, width, height, legend, top }
    }

    fn pitch(&self) -> f64 {
        (self.width - LEFT) / self.plan.sizes().count() as f64
    }

    fn x(&self, n: usize) -> f64 {
        (LEFT + self.pitch() * ((n - self.plan.sizes().start()) as f64 + 0.5)).round()
    }

    fn y(&self, checks: u64) -> f64 {
        let decades_above_ten = |checks: u64| (checks.max(10) as f64).log10() - 1.0;
        let floor = self.height - BOTTOM;
        (floor - (floor - self.top) * decades_above_ten(checks) / decades_above_ten(self.plan.budget())).round()
    }

    pub fn draw(&self, measurements: &Measurements) -> Markup {
        let own = |&algo| self.plan.sizes().filter_map(|n| self.plan.result(measurements, n, algo)).collect();
        let all_series: Vec<Vec<&Measurement>> = self.plan.algos.iter().map(own).collect();
        html! {
            svg.chart viewBox={ "0 0 " (self.width) " " (self.height) } role="img" aria-label=(t!(chart_spoken)) {
                (self.axes())
                @for (series, own) in all_series.iter().enumerate() {
                    g class={ "series" (series) } {
                        @for measurement in own { (self.point(measurement, series)) }
                        path.line d=(self.line(own)) {}
                    }
                }
                @for (series, &(x, y)) in self.legend.iter().enumerate() {
                    g class={ "series" (series) } {
                        path d={ "M" (x) " " (y) (MARKERS[series]) } {}
                        text.name.start x=(x + MARKER_WIDTH / 2.0) y=(y) dy="4.5" { (algo_name(self.plan.algos[series])) }
                    }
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
            path.budget d=(across(self.top)) {}
            text.start y=(self.top - TOP + 20.0) { (t!(checks)) }
            text.start y=(self.top) dy="-8" { (t!(cut_off_above)) }
            text x=(LEFT / 2.0) y=(self.height - 4.0) { "N" }
            @for n in numbered { text x=(self.x(n)) y=(self.height - 4.0) { (n) } }
        }
    }

    /// Draws one measurement. A run that was cut off is a hollow mark above the budget, at a height for its series.
    fn point(&self, measurement: &Measurement, series: usize) -> Markup {
        let x = self.x(measurement.n);
        let y = measurement.median.map_or(self.top - 11.0 * (series + 1) as f64, |checks| self.y(checks));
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
}

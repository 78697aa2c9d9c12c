//! A small chart of a few figures against N, with a legend.

use maud::{Markup, html};

use crate::i18n::{compact, grouped, list};
use crate::widgets::MARKERS;

const HEIGHT: f64 = 144.0;
const LEFT: f64 = 40.0;
const RIGHT: f64 = 12.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 22.0;

pub struct Series {
    pub name: String,
    /// Which of the charts' colours and markers it has.
    pub look: usize,
    /// Each size with its figure.
    pub points: Vec<(usize, f64)>,
}

/// The chart is drawn to the measure of its room, so that its text has the same size at any width. The first series sets the sizes.
pub struct SpeedChart {
    pub title: String,
    pub series: Vec<Series>,
    pub is_logarithmic: bool,
    pub width: f64,
}

impl SpeedChart {
    /// The figures that are marked on the upright axis, from its foot to its top.
    fn ticks(&self) -> Vec<f64> {
        let figures = self.series.iter().flat_map(|series| &series.points).map(|&(_, figure)| figure);
        let (least, most) =
            figures.fold((f64::MAX, 1.0_f64), |(least, most), figure| (least.min(figure), most.max(figure)));
        if self.is_logarithmic {
            let lowest = least.max(1.0).log10().floor() as i32;
            return (lowest..=(most.log10().ceil() as i32).max(lowest + 1)).map(|power| 10_f64.powi(power)).collect();
        }
        let unit = 10_f64.powf((most / 4.0).log10().floor()).max(1.0);
        let step = [1.0, 2.0, 5.0]
            .map(|times| times * unit)
            .into_iter()
            .find(|step| 4.0 * step >= most)
            .unwrap_or(10.0 * unit);
        (0..=(most / step).ceil() as u32).map(|tick| f64::from(tick) * step).collect()
    }

    pub fn draw(&self) -> Markup {
        if self.width == 0.0 {
            return Markup::default();
        }
        let sizes: Vec<usize> = self.series[0].points.iter().map(|&(n, _)| n).collect();
        let ([first, .., last], ticks) = (&sizes[..], self.ticks()) else { return Markup::default() };
        let scaled = |figure: f64| if self.is_logarithmic { figure.max(1.0).log10() } else { figure };
        let (foot, top) = (scaled(ticks[0]), scaled(ticks[ticks.len() - 1]));
        let y =
            |figure: f64| (HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * (scaled(figure) - foot) / (top - foot)).round();
        let pitch = (self.width - LEFT - 2.0 * RIGHT) / (last - first) as f64;
        let x = |n: usize| (LEFT + RIGHT + pitch * (n - first) as f64).round();
        let line = |series: &Series| {
            series.points.iter().map(|&(n, figure)| format!("{} {}", x(n), y(figure))).collect::<Vec<_>>().join("L")
        };
        let at_largest =
            |series: &Series| Some(t!(rival, name = series.name, count = series.points.last()?.1.round() as u64));
        let spoken = format!("{}, N={last}: {}", self.title, list(self.series.iter().filter_map(at_largest)));
        html! {
            h3 { (self.title) }
            svg.chart viewBox={ "0 0 " (self.width) " " (HEIGHT) } role="img" aria-label=(spoken) {
                @for &tick in &ticks {
                    path.rule d={ "M" (LEFT) " " (y(tick)) "H" (self.width) } {}
                    text.end x=(LEFT - 6.0) y=(y(tick)) dy="4" { (compact(tick as u64)) }
                }
                text.end x=(LEFT - 6.0) y=(HEIGHT - 4.0) { "N" }
                @for &n in &sizes { text x=(x(n)) y=(HEIGHT - 4.0) { (n) } }
                // The user's own series is drawn last, so that nothing covers it.
                @for series in self.series.iter().rev().filter(|series| !series.points.is_empty()) {
                    g class={ "series" (series.look) } {
                        path.line d={ "M" (line(series)) } {}
                        @for &(n, figure) in &series.points {
                            path d={ "M" (x(n)) " " (y(figure)) (MARKERS[series.look]) } {
                                title { (series.name) ", N=" (n) ": " (grouped(figure.round() as u64)) }
                            }
                        }
                    }
                }
            }
            ul.legend {
                @for series in &self.series {
                    li {
                        svg.chart width="12" height="12" aria-hidden="true" { path class={ "series" (series.look) } d={ "M6 6" (MARKERS[series.look]) } {} }
                        (series.name)
                    }
                }
            }
        }
    }
}

//! Pans and zooms the part of a huge board that is in view.

use crate::route::link::Viewport;
use crate::widgets::gestures::Point;

/// At the closest zoom, the viewport is this many squares wide.
const CLOSEST: f64 = 8.0;

impl Viewport {
    pub fn whole(columns: &[u32]) -> Self {
        Self { left: 0.0, top: 0.0, side: columns.len() as f64 }
    }

    /// Clamps the viewport to the board, since a link may hold any numbers at all.
    pub fn fitted(self, columns: &[u32]) -> Self {
        Self { side: self.side.max(CLOSEST).min(columns.len() as f64), ..self }.moved(0.0, 0.0, columns)
    }

    /// Pans by a number of squares, and stops at the board's edge.
    pub fn moved(self, right: f64, down: f64, columns: &[u32]) -> Self {
        let on_board = |edge: f64| edge.min(columns.len() as f64 - self.side).max(0.0);
        Self { left: on_board(self.left + right), top: on_board(self.top + down), ..self }
    }

    /// The centres of the queens that are at least partly in view, in squares from its corner.
    pub fn queens(self, columns: &[u32]) -> impl Iterator<Item = Point> {
        let rows = self.top as usize..columns.len().min((self.top + self.side).ceil() as usize);
        rows.map(move |row| Point { x: f64::from(columns[row]) + 0.5 - self.left, y: row as f64 + 0.5 - self.top })
            .filter(move |queen| queen.x > -0.5 && queen.x < self.side + 0.5 && queen.y > -0.5)
    }

    /// Magnifies around a point, whose coordinates run from 0 to 1. Nearly all of a huge board is
    /// empty, so a zoom that would leave no queen in view goes to the nearest one instead.
    pub fn zoomed(self, factor: f64, around: Point, columns: &[u32]) -> Self {
        let side = (self.side / factor).max(CLOSEST).min(columns.len() as f64);
        let resized = Self { side, ..self };
        let shrinkage = self.side - side;
        let zoomed = resized.moved(around.x * shrinkage, around.y * shrinkage, columns);
        if zoomed.queens(columns).next().is_some() {
            return zoomed;
        }
        let centre = Point { x: around.x * self.side, y: around.y * self.side };
        match self.queens(columns).min_by(|a, b| a.distance_to(centre).total_cmp(&b.distance_to(centre))) {
            Some(nearest) => resized.moved(nearest.x - side / 2.0, nearest.y - side / 2.0, columns),
            None => zoomed,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_in_anywhere_ends_on_a_queen() {
        let columns = nqueens_engine::large::construct(100_000).unwrap();
        for (x, y) in [(0.0, 1.0), (0.5, 0.5), (0.9, 0.1)] {
            let mut viewport = Viewport::whole(&columns);
            for _ in 0..12 {
                viewport = viewport.zoomed(4.0, Point { x, y }, &columns);
            }
            assert!(viewport.side == CLOSEST && viewport.queens(&columns).next().is_some());
        }
    }
}

//! The picture of a dense board, whose squares are too small to be more than a colour.
//!
//! Painting ten thousand cells takes a browser several frames. So on such a board the cells stay
//! invisible, for the pointer and for screen readers, and the squares of each colour are one path.

use std::fmt::Write;

use maud::{Markup, html};

use super::{Accent, Cell, Piece, Scene};

/// What a square looks like. Later ones are drawn over earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Ink {
    Attacked,
    Excluded,
    DeadEnd,
    Blocked,
    Heat(u8),
    Breakpoint,
    Lifted,
    Fixed,
    Queen,
    Here,
    Conflict,
}

impl Ink {
    fn of(cell: &Cell) -> Option<Self> {
        let ink = match (cell.piece, cell.accent, cell.number) {
            (_, Accent::Conflict, _) => Self::Conflict,
            (_, Accent::Here, _) => Self::Here,
            (Piece::Queen, ..) => Self::Queen,
            (Piece::Fixed, ..) => Self::Fixed,
            (Piece::Ghost | Piece::Lifted, ..) => Self::Lifted,
            _ if cell.is_breakpoint => Self::Breakpoint,
            (.., Some(number)) => Self::Heat(number.heat),
            _ if cell.blocked => Self::Blocked,
            _ if cell.is_dead_end => Self::DeadEnd,
            _ if cell.excluded => Self::Excluded,
            _ if cell.attacked => Self::Attacked,
            _ => return None,
        };
        Some(ink)
    }

    fn name(self) -> &'static str {
        match self {
            Self::Attacked => "attacked",
            Self::Excluded => "excluded",
            Self::DeadEnd => "dead-end",
            Self::Blocked => "blocked",
            Self::Heat(_) => "heat",
            Self::Breakpoint => "breakpoint",
            Self::Lifted => "lifted",
            Self::Fixed => "fixed",
            Self::Queen => "queen",
            Self::Here => "here",
            Self::Conflict => "conflict",
        }
    }
}

/// Draws a dense board as an SVG picture whose unit is one square.
pub fn pixels(scene: &Scene, n: usize) -> Markup {
    let inks: Vec<_> = scene.cells.iter().map(Ink::of).collect();
    html! {
        svg viewBox={ "0 0 " (n) " " (n) } {
            @for (ink, outline) in outlines(&inks, n) {
                @let heat = if let Ink::Heat(heat) = ink { Some(format!("--heat:{heat}")) } else { None };
                path data-ink=(ink.name()) style=[heat] d=(outline) {}
            }
        }
    }
}

/// The outline of the squares that show a cross on a detailed board.
pub fn crossed_squares(scene: &Scene, n: usize) -> String {
    let is_crossed = |cell: &Cell| {
        cell.attacked && cell.piece == Piece::None && cell.number.is_none() && !cell.blocked && !cell.is_dead_end
    };
    let inks: Vec<_> = scene.cells.iter().map(|cell| is_crossed(cell).then_some(Ink::Attacked)).collect();
    outlines(&inks, n).pop().map(|(_, outline)| outline).unwrap_or_default()
}

/// For each ink that is used, a path with a rectangle for each run of its squares along a row.
fn outlines(inks: &[Option<Ink>], n: usize) -> Vec<(Ink, String)> {
    let mut outlines: Vec<(Ink, String)> = Vec::new();
    for (row, inks) in inks.chunks(n).enumerate() {
        let mut col = 0;
        for run in inks.chunk_by(|a, b| a == b) {
            if let Some(ink) = run[0] {
                let place = outlines.partition_point(|(other, _)| *other < ink);
                if outlines.get(place).is_none_or(|(other, _)| *other != ink) {
                    outlines.insert(place, (ink, String::new()));
                }
                _ = write!(outlines[place].1, "M{col} {row}h{}v1H{col}z", run.len());
            }
            col += run.len();
        }
    }
    outlines
}

#[cfg(test)]
mod tests {
    use nqueens_engine::{BoardSize, Square};

    use super::*;

    #[test]
    fn neighbours_of_one_colour_are_one_rectangle_and_queens_lie_on_top() {
        let mut scene = Scene::new(BoardSize::new(3).unwrap());
        scene.put(Piece::Queen, &[Square::new(0, 1)]);
        scene.mark_attacks();
        let inks: Vec<_> = scene.cells.iter().map(Ink::of).collect();
        let drawn: Vec<_> = outlines(&inks, 3).into_iter().map(|(ink, outline)| (ink.name(), outline)).collect();
        assert_eq!(drawn, [("attacked", "M0 1h3v1H0zM1 2h1v1H1z".into()), ("queen", "M1 0h1v1H1z".into())]);
    }
}

use gif::{Encoder, Frame, Repeat};
use nqueens_engine::{Event, Grain, Position, Problem, Search, Square, Strategy};
use serde::{Deserialize, Serialize};

use crate::Job;
use crate::protocol::report_progress;

/// The most steps in one animation.
pub const MAX_FRAMES: u64 = 2000;
/// A solution and the last frame stay this long.
const LINGER_CENTISECONDS: u16 = 150;

const INK: [u8; 3] = [0x1f, 0x24, 0x30];
/// Each ground comes in this many shades, from bare to fully inked.
const SHADES: u8 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Light,
    Dark,
    Forbidden,
    Here,
    Solution,
}

const GROUNDS: [[u8; 3]; 5] =
    [[0xee, 0xf0, 0xf4], [0xb9, 0xc2, 0xd1], [0x5b, 0x67, 0x7e], [0x8a, 0xb0, 0xff], [0xf0, 0xc2, 0x4b]];

/// Some steps of a search as a looping GIF.
#[derive(Serialize, Deserialize)]
pub struct Animate {
    pub problem: Problem,
    pub strategy: Strategy,
    pub from: Position,
    pub steps: u64,
    pub centiseconds: u16,
    /// How much of each pixel of one square a queen covers. The square's size follows from it.
    pub queen: Vec<u8>,
}

impl Animate {
    /// The ground of each square, and whether a queen stands on it.
    fn cells(&self, search: &dyn Search) -> Vec<(Ground, bool)> {
        let size = self.problem.size();
        let chequer = |square: Square| [Ground::Light, Ground::Dark][(square.rank(size) + usize::from(square.col)) % 2];
        let mut cells: Vec<_> = Square::all(size).map(|square| (chequer(square), false)).collect();
        self.problem.blocked().iter().for_each(|square| cells[square.offset(size)].0 = Ground::Forbidden);
        for &queen in self.problem.fixed().iter().chain(search.queens()) {
            let here = if search.event() == Event::Placed(queen) { Ground::Here } else { chequer(queen) };
            cells[queen.offset(size)] = (if search.is_solved() { Ground::Solution } else { here }, true);
        }
        cells
    }

    /// A frame that covers just the rows in which `cells` differ from `before`.
    fn frame(&self, cells: &[(Ground, bool)], before: &[(Ground, bool)]) -> Frame<'static> {
        let (n, side) = (self.problem.size().get(), self.queen.len().isqrt());
        let changed = || (0..n * n).filter(|&i| before.get(i) != Some(&cells[i])).map(|i| i / n);
        let rows = changed().next().unwrap_or(0)..changed().next_back().unwrap_or(0) + 1;
        let pixel = |x: usize, y: usize| {
            let (ground, has_queen) = cells[y / side * n + x / side];
            // On a tiny square a queen's outline would be a smudge, so she fills it.
            let cover = if side < 12 { u8::MAX } else { self.queen[y % side * side + x % side] };
            ground as u8 * SHADES + if has_queen { cover / SHADES } else { 0 }
        };
        let pixels = (rows.start * side..rows.end * side).flat_map(|y| (0..n * side).map(move |x| pixel(x, y)));
        let [top, width, height] = [rows.start, n, rows.len()].map(|squares| (squares * side) as u16);
        Frame { top, width, height, buffer: pixels.collect::<Vec<_>>().into(), ..Frame::default() }
    }
}

impl Job for Animate {
    type Output = Option<Vec<u8>>;

    fn run(self) -> Self::Output {
        let shade = |ground: [u8; 3], shade: u8| {
            let (inked, full) = (u32::from(shade), u32::from(SHADES - 1));
            [0, 1, 2].map(|i| ((u32::from(INK[i]) * inked + u32::from(ground[i]) * (full - inked)) / full) as u8)
        };
        let palette: Vec<_> =
            GROUNDS.into_iter().flat_map(|ground| (0..SHADES).flat_map(move |i| shade(ground, i))).collect();
        let side = (self.problem.size().get() * self.queen.len().isqrt()) as u16;
        let mut encoder = Encoder::new(Vec::new(), side, side, &palette).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;

        let (mut search, mut before) = (self.strategy.start(&self.problem), Vec::new());
        search.restore(&self.from);
        for step in 0..=self.steps {
            let cells = self.cells(&*search);
            let lingers = search.is_solved() || step == self.steps;
            let delay = self.centiseconds.max(if lingers { LINGER_CENTISECONDS } else { 0 });
            encoder.write_frame(&Frame { delay, ..self.frame(&cells, &before) }).ok()?;
            before = cells;
            if step % 20 == 0 {
                report_progress(step as f64 / self.steps as f64);
            }
            if !search.forward(Grain::Step) {
                break;
            }
        }
        encoder.into_inner().ok()
    }
}

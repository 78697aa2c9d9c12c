//! Draws some steps of a search as a looping GIF.

use std::ops::Range;

use gif::{Encoder, Frame, Repeat};
use nqueens_engine::recipe::Recipe;
use nqueens_engine::{Event, Grain, Position, Search, Square};
use serde::{Deserialize, Serialize};

/// The most steps in one animation.
pub const MAX_FRAMES: u64 = 2000;
/// A frame that shows a solution stays at least this long, and so does the last frame.
const LINGER_CENTISECONDS: u16 = 150;
const FRAMES_PER_REPORT: u64 = 20;
/// On a square with fewer pixels to a side than this, a queen's outline would be a smudge, so she fills the square.
const MIN_OUTLINED_SIDE: usize = 12;

/// Red, green and blue.
type Colour = [u8; 3];

/// The colour of the queens.
const INK: Colour = [0x1f, 0x24, 0x30];
/// The palette has this many shades of each background, from bare to fully inked.
const SHADES: u8 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Background {
    Light,
    Dark,
    Forbidden,
    JustPlaced,
    Solution,
}

impl Background {
    /// Every background, in the order of their numbers. The palette has them in the same order.
    const ALL: [Self; 5] = [Self::Light, Self::Dark, Self::Forbidden, Self::JustPlaced, Self::Solution];

    fn colour(self) -> Colour {
        match self {
            Self::Light => [0xee, 0xf0, 0xf4],
            Self::Dark => [0xb9, 0xc2, 0xd1],
            Self::Forbidden => [0x5b, 0x67, 0x7e],
            Self::JustPlaced => [0x8a, 0xb0, 0xff],
            Self::Solution => [0xf0, 0xc2, 0x4b],
        }
    }
}

/// How one square looks.
#[derive(Clone, Copy, PartialEq)]
struct Tile {
    background: Background,
    has_queen: bool,
}

/// The colours of every shade of every background, one after another.
fn palette() -> Vec<u8> {
    let fully_inked = u32::from(SHADES - 1);
    let mut palette = Vec::new();
    for background in Background::ALL {
        for shade in 0..=fully_inked {
            for (ink, bare) in INK.into_iter().zip(background.colour()) {
                let mixed = (u32::from(ink) * shade + u32::from(bare) * (fully_inked - shade)) / fully_inked;
                palette.push(mixed as u8);
            }
        }
    }
    palette
}

/// Some steps of a search as a looping GIF.
#[derive(Serialize, Deserialize)]
pub struct Animation {
    pub recipe: Recipe,
    pub from: Position,
    pub steps: u64,
    /// How long each frame stays.
    pub centiseconds: u16,
    /// The picture of a queen: for each pixel of one square, row by row, how much of it she covers. The size of a
    /// square follows from its length.
    pub queen: Vec<u8>,
}

impl Animation {
    /// The pixels to a side of one square.
    fn square_side(&self) -> usize {
        self.queen.len().isqrt()
    }

    /// The board as the search has it now, row by row.
    fn tiles(&self, search: &dyn Search) -> Vec<Tile> {
        let size = self.recipe.problem.size();
        let mut tiles = Vec::new();
        for square in Square::all(size) {
            let is_light = (square.rank(size) + usize::from(square.col)).is_multiple_of(2);
            let background = if is_light { Background::Light } else { Background::Dark };
            tiles.push(Tile { background, has_queen: false });
        }
        for &square in self.recipe.problem.blocked() {
            tiles[self.recipe.order.turn(square).offset(size)].background = Background::Forbidden;
        }
        for &queen in self.recipe.problem.fixed().iter().chain(search.queens()) {
            let tile = &mut tiles[self.recipe.order.turn(queen).offset(size)];
            tile.has_queen = true;
            if search.is_solved() {
                tile.background = Background::Solution;
            } else if search.event() == Event::Placed(queen) {
                tile.background = Background::JustPlaced;
            }
        }
        tiles
    }

    /// The rows from the first to the last in which `tiles` differ from `before`. A frame cannot be empty, so if
    /// nothing has changed this is the top row.
    fn changed_rows(&self, tiles: &[Tile], before: &[Tile]) -> Range<usize> {
        let n = self.recipe.problem.size().get();
        let has_changed = |&i: &usize| before.get(i) != Some(&tiles[i]);
        let first = (0..tiles.len()).find(has_changed).unwrap_or(0);
        let last = (0..tiles.len()).rfind(has_changed).unwrap_or(0);
        first / n..last / n + 1
    }

    /// The place in the palette of the pixel at `x` and `y` within a square.
    fn pixel(&self, tile: Tile, x: usize, y: usize, side: usize) -> u8 {
        let cover = if !tile.has_queen {
            0
        } else if side < MIN_OUTLINED_SIDE {
            u8::MAX
        } else {
            self.queen[y * side + x]
        };
        tile.background as u8 * SHADES + cover / SHADES
    }

    /// A frame that covers just these rows of the board.
    fn frame(&self, tiles: &[Tile], rows: Range<usize>) -> Frame<'static> {
        let n = self.recipe.problem.size().get();
        let side = self.square_side();
        let mut pixels = Vec::with_capacity(rows.len() * n * side * side);
        for row in rows.clone() {
            for y in 0..side {
                for &tile in &tiles[row * n..(row + 1) * n] {
                    pixels.extend((0..side).map(|x| self.pixel(tile, x, y, side)));
                }
            }
        }
        Frame {
            top: (rows.start * side) as u16,
            width: (n * side) as u16,
            height: (rows.len() * side) as u16,
            buffer: pixels.into(),
            ..Frame::default()
        }
    }

    /// The GIF file, or `None` if it could not be encoded. `progress` is told what fraction of the frames is done.
    pub fn gif(&self, progress: &dyn Fn(f64)) -> Option<Vec<u8>> {
        let board_side = (self.recipe.problem.size().get() * self.square_side()) as u16;
        let mut encoder = Encoder::new(Vec::new(), board_side, board_side, &palette()).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;

        let mut search = self.recipe.search();
        search.restore(&self.from);
        let mut before = Vec::new();
        for step in 0..=self.steps {
            let tiles = self.tiles(&*search);
            let mut frame = self.frame(&tiles, self.changed_rows(&tiles, &before));
            let lingers = search.is_solved() || step == self.steps;
            frame.delay = if lingers { self.centiseconds.max(LINGER_CENTISECONDS) } else { self.centiseconds };
            encoder.write_frame(&frame).ok()?;
            before = tiles;
            if step % FRAMES_PER_REPORT == 0 {
                progress(step as f64 / self.steps as f64);
            }
            if !search.forward(Grain::Step) {
                break;
            }
        }
        encoder.into_inner().ok()
    }
}

#[cfg(test)]
mod tests {
    use nqueens_engine::{BoardSize, Problem, Strategy};

    use super::*;

    #[test]
    fn an_animation_is_the_same_gif_byte_for_byte() {
        let checksum = |side: usize| {
            let problem = Problem::new(BoardSize::new(5).unwrap(), &[Square::new(2, 2)], &[Square::new(4, 0)]).unwrap();
            let animation = Animation {
                recipe: Recipe::new(problem, Strategy::Arrays),
                from: Position::default(),
                steps: 30,
                centiseconds: 20,
                queen: (0..side * side).map(|pixel| pixel as u8).collect(),
            };
            animation
                .gif(&|_| {})
                .unwrap()
                .iter()
                .fold(0, |sum: u64, &byte| (sum * 31 + u64::from(byte)) % 1_000_000_007)
        };
        assert_eq!([checksum(4), checksum(16)], [973_828_012, 141_955_191]);
    }
}

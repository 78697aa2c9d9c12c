//! Fits the tree around the current path to the room that it has. With less room it shows less, and never smaller.

use nqueens_player::tree::{Spot, Window};

/// The room above the first level, for the root or for the note on what is folded away.
pub const TOP: usize = 18;
/// The room on the left for the names of the rows.
const LABEL_WIDTH: usize = 26;
/// Edges fork this far above a level: clear of its nodes, and of the counts of the level above.
pub const FORK: usize = 15;
/// The room below the last level for the line that says what the counts are.
pub const KEY_HEIGHT: usize = 12;
/// The height of a level with bare nodes, with their counts of nodes below them, and with their solutions too.
const BARE_HEIGHT: usize = 30;
const HEIGHT_WITH_NODES: usize = 42;
const HEIGHT_WITH_SOLUTIONS: usize = 55;
/// The width of a bare node, of one with a count, and of one with the long counts of a large board.
const BARE_PITCH: usize = 23;
const COUNTED_PITCH: usize = 30;
const LONG_COUNT_PITCH: usize = 42;
const LARGEST_WITH_SHORT_COUNTS: usize = 10;
const WIDEST_PITCH: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeLayout {
    pub width: usize,
    pub height: usize,
    levels: usize,
    level_height: usize,
    columns: usize,
    /// The first column's position, and the distance between columns.
    pub left: usize,
    pub pitch: usize,
}

impl TreeLayout {
    /// All levels are shown, from the root, if they fit as bare nodes. Otherwise the deepest are, with their counts.
    pub fn new(n: usize, width: usize, height: usize) -> Self {
        let tall = height.saturating_sub(TOP);
        let above_key = tall.saturating_sub(KEY_HEIGHT);
        let levels = match (tall / BARE_HEIGHT, above_key / HEIGHT_WITH_NODES) {
            (bare, _) if bare >= n => n,
            (_, counted @ 5..) => counted,
            (bare, _) => bare.max(1),
        };
        let wide = width.saturating_sub(LABEL_WIDTH);
        let least_pitch = if n <= LARGEST_WITH_SHORT_COUNTS { BARE_PITCH } else { LONG_COUNT_PITCH };
        // If some columns are left out, half a column on each side holds a sign that there are more.
        let (columns, signs) = if wide / least_pitch >= n { (n, 0) } else { ((wide / least_pitch).max(2) - 1, 1) };
        let pitch = (wide / (columns + signs)).min(WIDEST_PITCH);
        let left = LABEL_WIDTH + (wide - pitch * (columns - 1)) / 2;
        Self {
            width,
            height,
            levels,
            level_height: (above_key / levels).clamp(BARE_HEIGHT, HEIGHT_WITH_SOLUTIONS),
            columns,
            left,
            pitch,
        }
    }

    /// The layout of a saved picture, which has room for every level of a path that is this long.
    pub fn of_file(n: usize, depths: usize) -> Self {
        const MOST_COLUMNS: usize = 16;
        let levels = depths.max(1);
        let width = LABEL_WIDTH + LONG_COUNT_PITCH * (n.min(MOST_COLUMNS) + 1);
        let height = TOP + HEIGHT_WITH_SOLUTIONS * levels + KEY_HEIGHT;
        Self { levels, level_height: HEIGHT_WITH_SOLUTIONS, ..Self::new(n, width, height) }
    }

    pub fn window(self, focus: Option<Spot>) -> Window {
        Window { levels: self.levels, columns: self.columns, focus }
    }

    pub fn centre(self) -> usize {
        (self.width + LABEL_WIDTH) / 2
    }

    pub fn level_y(self, level: usize) -> usize {
        TOP + FORK + level * self.level_height
    }

    pub fn shows_nodes(self) -> bool {
        self.level_height >= HEIGHT_WITH_NODES && self.pitch >= COUNTED_PITCH
    }

    pub fn shows_solutions(self) -> bool {
        self.shows_nodes() && self.level_height >= HEIGHT_WITH_SOLUTIONS
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nodes_stay_apart_and_inside_any_room() {
        let mut random = fastrand::Rng::with_seed(25);
        for _ in 0..5000 {
            let (n, width, height) = (random.usize(1..=100), random.usize(120..900), random.usize(50..900));
            let layout = TreeLayout::new(n, width, height);
            assert!(layout.pitch >= BARE_PITCH && layout.level_height >= BARE_HEIGHT, "{layout:?}");
            assert!(layout.left + layout.pitch * (layout.columns - 1) + BARE_PITCH / 2 <= width, "{layout:?}");
            assert!(layout.level_y(layout.levels - 1) + BARE_HEIGHT / 2 <= height, "{layout:?}");
            assert_eq!(layout.levels == n, TOP + n * BARE_HEIGHT <= height, "{layout:?}");
        }
    }
}

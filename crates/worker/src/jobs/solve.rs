use nqueens_engine::complete::{self, Census, Hint, HintSearch, Level};
use nqueens_engine::text::{self, Format};
use nqueens_engine::{Board, BoardSize, Square};
use serde::{Deserialize, Serialize};

use crate::Job;

/// Searches for a completion for one more stint.
#[derive(Serialize, Deserialize)]
pub struct Find(pub Census);

impl Job for Find {
    type Output = (Census, Option<Vec<Square>>);

    fn run(self) -> Self::Output {
        let Self(mut census) = self;
        let missing_queens = census.find_on();
        (census, missing_queens)
    }
}

/// Counts completions for one more stint.
#[derive(Serialize, Deserialize)]
pub struct Tally(pub Census);

impl Job for Tally {
    type Output = Census;

    fn run(self) -> Census {
        let Self(mut census) = self;
        census.count_on();
        census
    }
}

/// Searches for a hint for one more stint.
#[derive(Serialize, Deserialize)]
pub struct FindHint(pub HintSearch);

impl Job for FindHint {
    type Output = (HintSearch, Option<Hint>);

    fn run(self) -> Self::Output {
        let Self(mut search) = self;
        let hint = search.search_on();
        (search, hint)
    }
}

/// Makes a board with exactly one completion.
#[derive(Serialize, Deserialize)]
pub struct NewPuzzle {
    pub size: BoardSize,
    pub level: Level,
    pub seed: u64,
}

impl Job for NewPuzzle {
    type Output = Option<Board>;

    fn run(self) -> Option<Board> {
        complete::puzzle(self.size, self.level, self.seed)
    }
}

/// Writes a board as text, if the format can hold it.
#[derive(Serialize, Deserialize)]
pub struct WriteText(pub Board, pub Format);

impl Job for WriteText {
    type Output = Option<String>;

    fn run(self) -> Option<String> {
        let Self(board, format) = self;
        text::write(&board, format)
    }
}

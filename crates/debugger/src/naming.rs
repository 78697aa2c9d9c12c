//! What the names in a program suggest. A name only decides what is tried first, and the guess is still tested.

/// A variable that holds the board's size has one of these words in its name.
const SIZE_WORDS: &[&str] = &["n", "size", "queens", "queen", "nq", "nqueens", "dim", "dimension", "boardsize", "num"];
/// Any other word in that name must be one of these, which rules out `POPULATION_SIZE` and `num_restarts`.
const WORDS_BESIDE_SIZE: &[&str] = &["number", "no", "of", "count", "board", "grid", "chess", "chessboard", "the"];
const SOLVER_WORDS: &[&str] = &["solve", "queen", "solution", "main"];

pub fn names_size(name: &str) -> bool {
    let words = words_of(name.rsplit('.').next().unwrap_or_default());
    let is_size_word = |word: &String| SIZE_WORDS.contains(&word.as_str());
    words.iter().any(is_size_word)
        && words.iter().all(|word| is_size_word(word) || WORDS_BESIDE_SIZE.contains(&word.as_str()))
}

pub fn names_solver(name: &str) -> bool {
    let name = name.to_lowercase();
    SOLVER_WORDS.iter().any(|word| name.contains(word))
}

/// Splits a name such as `boardSize` or `BOARD_SIZE` into lower-case words.
fn words_of(name: &str) -> Vec<String> {
    let letters: Vec<char> = name.chars().collect();
    let is_one_word =
        |&before: &char, &after: &char| before.is_alphabetic() && after.is_alphabetic() && !is_hump(before, after);
    let words = letters.chunk_by(is_one_word).filter(|word| word[0].is_alphabetic());
    words.map(|word| word.iter().collect::<String>().to_lowercase()).collect()
}

fn is_hump(before: char, after: char) -> bool {
    before.is_lowercase() && after.is_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_size_of_the_board_is_a_size() {
        for name in ["N", "self.n", "BOARD_SIZE", "numberOfQueens", "_size", "NQueens"] {
            assert!(names_size(name), "{name}");
        }
        for name in ["POPULATION_SIZE", "num_restarts", "MAX_N", "count", "board", "cellSize", ""] {
            assert!(!names_size(name), "{name}");
        }
    }
}

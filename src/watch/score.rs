//! Predict's score. A question counts only if its answer cannot have been seen.

use nqueens_engine::recipe::Recipe;

#[derive(Clone, Default, PartialEq)]
pub struct Score {
    pub right: u32,
    pub asked: u32,
    /// The search that the steps below belong to.
    recipe: Option<Recipe>,
    /// The steps that have been on screen or asked about, in order.
    known_steps: Vec<u64>,
}

impl Score {
    /// Goes on counting in another search. One with the same tree has the same answers.
    pub fn follow(&mut self, recipe: Recipe) {
        if self.recipe.as_ref() != Some(&recipe) {
            self.recipe = Some(recipe);
            self.known_steps.clear();
        }
    }

    /// Returns whether the step was new.
    pub fn see(&mut self, step: u64) -> bool {
        let Err(place) = self.known_steps.binary_search(&step) else { return false };
        self.known_steps.insert(place, step);
        true
    }

    /// Takes an answer about `step`.
    pub fn answer(&mut self, step: u64, is_right: bool) {
        if self.see(step) {
            self.asked += 1;
            self.right += u32::from(is_right);
        }
    }

    /// Starts from nothing, in the same search.
    pub fn reset(&mut self) {
        *self = Self { recipe: self.recipe.take(), ..Self::default() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neither_a_second_answer_nor_a_peek_earns_a_point() {
        let mut score = Score::default();
        score.answer(1, false);
        score.answer(1, true);
        score.answer(2, true);
        score.answer(2, true);
        score.see(3);
        score.answer(3, true);
        assert_eq!((score.right, score.asked), (1, 2));
    }
}

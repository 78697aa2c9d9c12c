//! The parameters that Watch and Compare share: the board to search, and how.

use nqueens_engine::local::Tuning;
use nqueens_engine::recipe::{Order, Recipe};
use nqueens_engine::{Board, BoardSize, Problem, Square};

use super::LinkFault;
use super::query::{QueryReader, QueryWriter};
use crate::i18n::number;
use crate::model::{Algo, Choice, Knob};

const USUAL_SEED: u64 = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchLink {
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub seed: Option<u64>,
    pub order: Order,
    pub tuning: Tuning,
}

impl SearchLink {
    pub(super) fn read(query: &mut QueryReader) -> Self {
        let mut tuning = Tuning::default();
        for &knob in Knob::ALL {
            query.read(knob.word(), |text| set_knob(knob, &mut tuning, text));
        }
        Self {
            queens: query.squares("queens"),
            blocked: query.squares("blocked"),
            seed: query.number("seed", 0),
            order: query.choice("order").unwrap_or_default(),
            tuning,
        }
    }

    pub(super) fn write(&self, query: &mut QueryWriter) {
        query.optional("seed", self.seed);
        query.choice("order", self.order, Order::Rows);
        for &knob in Knob::ALL {
            let value = knob.get(self.tuning);
            query.optional(knob.word(), (value != knob.get(Tuning::default())).then_some(value));
        }
        query.squares("queens", &self.queens);
        query.squares("blocked", &self.blocked);
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(USUAL_SEED)
    }

    pub fn is_open(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    pub fn board(&self, size: BoardSize) -> Board {
        Board { size, queens: self.queens.clone(), blocked: self.blocked.clone() }
    }

    pub fn clear_board(&mut self) {
        self.queens.clear();
        self.blocked.clear();
    }

    pub fn recipe(&self, size: BoardSize, algo: Algo) -> Recipe {
        // Parsing has already dropped any board that is not a valid `Problem`, so this fallback is only a guard.
        let problem = self.board(size).problem().unwrap_or_else(|_| Problem::open(size));
        let usual = Recipe::new(self.order.turn_problem(&problem), algo.strategy(self.seed()));
        Recipe { order: self.order, tuning: self.tuning, ..usual }
    }
}

/// Sets a knob to what was typed. A refused value changes nothing.
pub fn set_knob(knob: Knob, tuning: &mut Tuning, text: &str) -> Result<(), LinkFault> {
    let value = if knob.is_whole() { number::whole(text).map(|value| value as f64) } else { number::decimal(text) };
    let value = value.filter(|value| knob.range().contains(value)).ok_or_else(|| LinkFault::Knob(knob, text.into()))?;
    knob.set(tuning, value);
    Ok(())
}

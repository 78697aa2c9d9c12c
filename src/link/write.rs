//! From a link's state to its text. Whatever has its default is left out.

use std::fmt;

use nqueens_engine::local::Tuning;
use nqueens_engine::recipe::Order;
use nqueens_engine::{BoardSize, Square};
use nqueens_worker::Goal;

use super::{Choice, ComparePane, DebugPane, Knob, Link, SolutionsPane, Unit};

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut query = Query::default();
        query.choice("pane", self.compare_pane, ComparePane::Race);
        query.choice("pane", self.solutions_pane, SolutionsPane::Gallery);
        query.choice("pane", self.debug_pane, DebugPane::State);
        query.optional("mode", self.mode.map(Choice::word));
        query.optional("page", self.page);
        query.squares("placed", &self.placed, self.size);
        query.list("algo", self.algos.iter().map(|algo| algo.word()));
        query.optional("seed", self.seed);
        query.choice("order", self.order, Order::Rows);
        for &knob in Knob::ALL {
            query.optional(
                knob.word(),
                Some(knob.get(self.tuning)).filter(|&value| value != knob.get(Tuning::default())),
            );
        }
        query.optional("runs", self.runs);
        query.choice("goal", self.goal, Goal::First);
        query.squares("queens", &self.queens, self.size);
        query.squares("blocked", &self.blocked, self.size);
        query.squares("given", &self.given, self.size);
        let starts: Vec<String> = self.starts.iter().map(|start| names(start, self.size).join(",")).collect();
        query.optional("start", (!starts.is_empty()).then(|| starts.join(";")));
        query.choice("unique", self.unique_only, false);
        if let Some(place) = &self.place {
            query.optional(place.unit.word(), place.number());
        }
        let place_is_a_try = self.place.as_ref().is_some_and(|place| place.unit == Unit::Try);
        if self.in_detail && !place_is_a_try {
            query.add("detail", self.view.detail_word());
        }
        match self.panels.as_deref() {
            Some([]) => query.add("panels", "none"),
            Some(panels) => query.list("panels", panels.iter().map(|panel| panel.word())),
            None => {}
        }
        query.choice("boards", self.tree_has_boards, true);
        query.list("break", self.break_lines.iter().map(|mark| mark.word()));
        query.squares("watch", &self.break_squares, self.size);
        query.choice("table", self.growth_as_table, false);
        query.optional("rows", self.rows);
        query.optional("shuffle", self.shuffle);
        query.choice("uses", self.show_uses, false);
        query.optional("workers", self.options.workers);
        query.optional("lang", self.options.language.map(|language| language.code));
        query.optional("labels", self.options.labels.map(Choice::word));
        query.choice("embed", self.options.embed, false);
        query.optional("runtime", self.runtime.map(Choice::word));
        query.optional("code", self.code.as_ref());
        write!(f, "#/{}/{}{}", self.view.word(), self.size.get(), query.text)
    }
}

#[derive(Default)]
struct Query {
    text: String,
}

impl Query {
    fn add(&mut self, name: &str, value: &str) {
        let separator = if self.text.is_empty() { '?' } else { '&' };
        self.text += &format!("{separator}{name}={value}");
    }

    fn optional(&mut self, name: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.add(name, &value.to_string());
        }
    }

    fn choice<C: Choice>(&mut self, name: &str, value: C, default: C) {
        if value != default {
            self.add(name, value.word());
        }
    }

    fn list(&mut self, name: &str, items: impl Iterator<Item = impl ToString>) {
        let items: Vec<String> = items.map(|item| item.to_string()).collect();
        if !items.is_empty() {
            self.add(name, &items.join(","));
        }
    }

    fn squares(&mut self, name: &str, squares: &[Square], size: BoardSize) {
        self.list(name, names(squares, size).iter());
    }
}

fn names(squares: &[Square], size: BoardSize) -> Vec<String> {
    squares.iter().map(|square| square.name(size)).collect()
}

//! A history of values, for undo and redo.

use serde::{Deserialize, Serialize};

const DEPTH: usize = 500;

#[derive(Serialize, Deserialize)]
pub struct History<T> {
    past: Vec<T>,
    /// The current value. It is `None` until the first is set, and setting the first cannot be undone.
    present: Option<T>,
    future: Vec<T>,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { past: Vec::new(), present: None, future: Vec::new() }
    }
}

impl<T: PartialEq> History<T> {
    /// The same history with each value converted, and without those that cannot be.
    pub fn filter_map<U>(&self, convert: impl Fn(&T) -> Option<U>) -> History<U> {
        History {
            past: self.past.iter().filter_map(&convert).collect(),
            present: self.present.as_ref().and_then(&convert),
            future: self.future.iter().filter_map(&convert).collect(),
        }
    }

    pub fn present(&self) -> Option<&T> {
        self.present.as_ref()
    }

    /// The most recent past value that `is_wanted` accepts, or else one that has been undone.
    pub fn latest(&self, is_wanted: impl Fn(&T) -> bool) -> Option<&T> {
        self.past.iter().rev().chain(self.future.iter().rev()).find(|value| is_wanted(value))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn set(&mut self, value: T) {
        if self.present.as_ref() == Some(&value) {
            return;
        }
        if let Some(old) = self.present.replace(value) {
            self.past.push(old);
        }
        if self.past.len() > DEPTH {
            self.past.remove(0);
        }
        self.future.clear();
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop()
            && let Some(undone) = self.present.replace(earlier)
        {
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop()
            && let Some(old) = self.present.replace(later)
        {
            self.past.push(old);
        }
    }
}

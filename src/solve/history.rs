//! Undo and redo.

const DEPTH: usize = 500;

#[derive(Clone)]
pub struct History<T> {
    pub past: Vec<T>,
    pub present: T,
    pub future: Vec<T>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn set(&mut self, value: T) {
        if value != self.present {
            self.past.push(std::mem::replace(&mut self.present, value));
            self.past.drain(..self.past.len().saturating_sub(DEPTH));
            self.future.clear();
        }
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop().map(|value| std::mem::replace(&mut self.present, value)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|value| std::mem::replace(&mut self.present, value)));
    }
}

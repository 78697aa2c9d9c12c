//! The pass that visits one solution of each class, for "Unique only" and the heat map.

use leptos::prelude::*;
use nqueens_engine::BoardSize;
use nqueens_engine::count::{self, Classes, MAX_CLASSIFIED};
use nqueens_worker::Classify;

use crate::app::App;
use crate::browser::task::Slot;
use crate::pool::Failure;
use crate::widgets::board::{Board, Scene};
use crate::widgets::{Meter, button, remount};

const BORDERS_PER_JOB: usize = 40;
/// The first solutions are filed under their top three rows.
const SHELF_BITS: u32 = 12;

/// The first solution of each class. Sorting two million at once would stall the page, so each shelf
/// is sorted when it is looked at.
#[derive(Default)]
pub struct Shelves {
    shelves: Vec<Vec<u64>>,
    uses: Vec<u64>,
}

impl Shelves {
    fn add(&mut self, classes: Classes) {
        self.shelves.resize(1 << SHELF_BITS, Vec::new());
        self.uses.resize(classes.uses.len(), 0);
        classes.firsts.into_iter().for_each(|first| self.shelves[(first >> (64 - SHELF_BITS)) as usize].push(first));
        self.uses.iter_mut().zip(classes.uses).for_each(|(total, uses)| *total += uses);
    }

    fn get(&mut self, mut skipped: usize, count: usize) -> Vec<u64> {
        let mut firsts = Vec::new();
        for shelf in &mut self.shelves {
            if skipped < shelf.len() && firsts.len() < count {
                shelf.sort_unstable();
                firsts.extend(shelf[skipped..].iter().take(count - firsts.len()));
            }
            skipped = skipped.saturating_sub(shelf.len());
        }
        firsts
    }
}

#[derive(Clone, Copy)]
pub struct Survey {
    app: App,
    size: BoardSize,
    /// How many classes there are, once the pass has ended.
    pub len: RwSignal<Option<u64>>,
    running: RwSignal<bool>,
    shelves: StoredValue<Shelves>,
    meter: Meter,
    task: Slot,
}

impl Survey {
    pub fn new(app: App, size: BoardSize) -> Self {
        Self {
            app,
            size,
            len: RwSignal::new(None),
            running: RwSignal::new(false),
            shelves: StoredValue::default(),
            meter: Meter::new(),
            task: Slot::new(),
        }
    }

    /// Starts the pass, unless it has been started or the board is too large.
    pub fn ensure(self) {
        if self.size.get() > MAX_CLASSIFIED || self.running.get_untracked() || self.len.get_untracked().is_some() {
            return;
        }
        self.running.set(true);
        self.meter.start();
        self.task.start(async move {
            self.pass().await.unwrap_or_else(|failure| self.app.notices.failure(failure, move || self.ensure()));
            self.running.set(false);
        });
    }

    async fn pass(self) -> Result<(), Failure> {
        let jobs: Vec<_> = count::borders(self.size)
            .unwrap_or_default()
            .chunks(BORDERS_PER_JOB)
            .map(|some| Classify(self.size, some.to_vec()))
            .collect();
        let (total, mut done, mut shelves) = (jobs.len() as f64, 0.0, Shelves::default());
        let mut outputs = self.app.pool().run_all(jobs);
        while let Some(classes) = outputs.next().await? {
            shelves.add(classes);
            done += 1.0;
            self.meter.show(done / total);
        }
        self.len.set(Some(shelves.shelves.iter().map(|shelf| shelf.len() as u64).sum()));
        self.shelves.set_value(shelves);
        Ok(())
    }

    pub fn get(self, skipped: u64, count: usize) -> Vec<Vec<u8>> {
        self.len.track();
        self.shelves
            .write_value()
            .get(skipped as usize, count)
            .into_iter()
            .map(|first| Classes::columns(first, self.size))
            .collect()
    }

    /// Its progress, or why there is none.
    pub fn status(self) -> AnyView {
        let cancel = move || {
            self.task.cancel();
            self.running.set(false);
        };
        let state = move || (self.running.get(), self.len.get());
        remount(state, move || match state() {
            _ if self.size.get() > MAX_CLASSIFIED => {
                view! { <p class="note">{t!(classes_too_large, max = MAX_CLASSIFIED)}</p> }.into_any()
            }
            (true, _) => self.meter.with_cancel(t!(searching), cancel),
            (_, None) => button("small", t!(search_again), move || self.ensure()),
            _ => ().into_any(),
        })
    }

    pub fn heat_map(self) -> AnyView {
        self.ensure();
        let scene = Memo::new(move |_| {
            let (mut scene, shelves) = (Scene::new(self.size), self.len.with(|_| self.shelves.read_value()));
            scene.show_heat(&|square| shelves.uses.get(square.offset(self.size)).copied().unwrap_or(0));
            scene
        });
        let pointed = RwSignal::new(None);
        let caption = move || match pointed.get().filter(|_| self.len.get().is_some()) {
            Some(square) => {
                let count = scene.with(|scene| {
                    scene.cells[nqueens_engine::Square::offset(square, self.size)].number.unwrap_or_default().0
                });
                t!(heat_at, count = count, square = self.app.names(self.size).square(square))
            }
            None => t!(heat_note),
        };
        let board = (self.size.get() <= MAX_CLASSIFIED).then(|| view! {
            <div class="heat"><Board label=t!(heat_map) names=Signal::derive(move || self.app.names(self.size)) scene=scene.into() pointed /></div>
        });
        view! { <div class="actions"><p class="note">{caption}</p>{self.status()}</div>{board} }.into_any()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_stretch_of_the_shelves_is_that_of_the_sorted_list() {
        let size = BoardSize::new(11).unwrap();
        let (mut shelves, mut sorted) = (Shelves::default(), Vec::<u64>::new());
        for classes in count::borders(size).unwrap().chunks(7).map(|some| Classes::find(size, some)) {
            sorted.extend_from_slice(&classes.firsts);
            shelves.add(classes);
        }
        sorted.sort_unstable();
        for skipped in 0..=sorted.len() {
            assert_eq!(shelves.get(skipped, 28), sorted[skipped..sorted.len().min(skipped + 28)]);
        }
    }
}

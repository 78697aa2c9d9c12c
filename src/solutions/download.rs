//! Saves all solutions, or a range of them.

use leptos::prelude::*;
use nqueens_worker::ListSolutions;

use super::catalogue::Catalogue;
use super::file::Format;
use crate::app::Topic;
use crate::browser::files::Download;
use crate::browser::task::Slot;
use crate::number;
use crate::pool::Failure;
use crate::text::{excerpt, file_size, grouped};
use crate::widgets::{self, Meter, button, field, remount, select};

const LIMIT_BYTES: u64 = 250_000_000;

#[derive(Clone, Copy)]
struct Order {
    catalogue: Catalogue,
    format: RwSignal<Format>,
    first: RwSignal<u64>,
    /// Until it is set, the range goes to the end.
    last: RwSignal<Option<u64>>,
    running: RwSignal<bool>,
    meter: Meter,
    task: Slot,
}

impl Order {
    fn last(self) -> u64 {
        self.last.get().unwrap_or(self.catalogue.len())
    }

    fn count(self) -> u64 {
        (self.last() + 1).saturating_sub(self.first.get())
    }

    fn refusal(self) -> Option<String> {
        let (format, n) = (self.format.get(), self.catalogue.size.get());
        let most = (LIMIT_BYTES - format.size(n, 1)) / (format.size(n, 2) - format.size(n, 1)) + 1;
        match self.count() {
            0 => Some(t!(range_empty)),
            count if count > most => Some(t!(
                range_too_long,
                size = file_size(format.size(n, count)),
                limit = file_size(LIMIT_BYTES),
                most = most
            )),
            _ => None,
        }
    }

    fn start(self) {
        let notices = self.catalogue.app.notices;
        if let Some(refusal) = self.refusal() {
            return notices.show(Topic::Input, refusal);
        }
        notices.clear(Topic::Input);
        self.running.set(true);
        self.meter.start();
        self.task.start(async move {
            self.write().await.unwrap_or_else(|failure| notices.failure(failure, move || self.start()));
            self.running.set(false);
        });
    }

    async fn write(self) -> Result<(), Failure> {
        let Catalogue { app, size, .. } = self.catalogue;
        let (format, first, last) = (self.format.get(), self.first.get(), self.last());
        let file = Download::of(format.head(size.get()).as_bytes());
        let mut found = self.catalogue.get(first - 1, 1);
        let mut reached = found.first().cloned();
        loop {
            let mut bytes = Vec::new();
            found.iter().for_each(|at| format.push(&mut bytes, &at.cursor.columns, at.counters.solutions == first));
            file.push(&bytes);
            let Some(from) = reached.filter(|from| from.counters.solutions < last) else { break };
            self.meter.show((from.counters.solutions - first) as f64 / (last - first) as f64);
            (found, reached) = app.pool().run(&ListSolutions { size, from, last }).await?;
        }
        file.push(format.tail().as_bytes());
        if file
            .save(
                &format!("queens-{}-solutions-{first}-{last}.{}", size.get(), format.extension()),
                "application/octet-stream",
            )
            .is_err()
        {
            app.notices.show(Topic::Input, t!(save_failed));
        }
        Ok(())
    }

    fn cancel(self) {
        self.task.cancel();
        self.running.set(false);
    }
}

pub fn card(catalogue: Catalogue) -> AnyView {
    let order = Order {
        catalogue,
        format: RwSignal::new(Format::Json),
        first: RwSignal::new(1),
        last: RwSignal::new(None),
        running: RwSignal::new(false),
        meter: Meter::new(),
        task: Slot::new(),
    };
    let bound = move |label: String, value: fn(Order) -> u64, set: fn(Order, u64)| {
        let apply = move |text: String| match number::whole(&text)
            .filter(|number| (1..=catalogue.len()).contains(number))
        {
            Some(number) => set(order, number),
            None => {
                catalogue.app.notices.show(Topic::Input, t!(bad_rank, value = excerpt(&text), last = catalogue.len()))
            }
        };
        view! { <div class="choice"><span>{label.clone()}</span>{field(label, Signal::derive(move || grouped(value(order))), 11.into(), apply)}</div> }
    };
    let formats = vec![("json", t!(format_json)), ("csv", t!(format_csv))];
    let choose = move |name: &str| order.format.set(if name == "csv" { Format::Csv } else { Format::Json });
    let size = move || {
        order.refusal().unwrap_or_else(|| {
            t!(
                range_size,
                count = order.count(),
                size = file_size(order.format.get().size(catalogue.size.get(), order.count())),
                limit = file_size(LIMIT_BYTES)
            )
        })
    };
    let action = move || match order.running.get() {
        true => order.meter.with_cancel(t!(download), move || order.cancel()),
        false => view! { <div class="actions">{button("", t!(download), move || order.start())}</div> }.into_any(),
    };
    let body = view! {
        {bound(t!(range_from), |order| order.first.get(), |order, number| order.first.set(number))}
        {bound(t!(range_to), Order::last, |order, number| order.last.set(Some(number)))}
        <div class="choice"><span>{t!(file_format)}</span>{select(t!(file_format), formats, Signal::derive(move || order.format.get().extension().to_owned()), choose)}</div>
        <p class="note">{size}</p>
        {remount(move || order.running.get(), action)}
    };
    widgets::card("", t!(download_title), ().into_any(), body.into_any())
}

use futures::channel::oneshot;
use leptos::prelude::*;

use super::task::Slot;

/// Waits for the next animation frame. A hidden tab has none.
pub async fn next() {
    let (sender, receiver) = oneshot::channel();
    request_animation_frame(move || _ = sender.send(()));
    _ = receiver.await;
}

/// Calls `tick` once a frame with the seconds since the last, for as long as `running` holds.
pub fn while_running(running: Signal<bool>, tick: impl Fn(f64) + Copy + 'static) {
    let frames = Slot::new();
    Effect::new(move || match running.get() {
        false => frames.cancel(),
        true => frames.start(async move {
            let mut last = super::now();
            loop {
                next().await;
                let now = super::now();
                tick(now - std::mem::replace(&mut last, now));
            }
        }),
    });
}

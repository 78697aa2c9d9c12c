use leptos::prelude::*;

use crate::platform::browser::focus;
use crate::platform::reactive::depend_on;

/// Rebuilds its children whenever `by` changes, and cleans up all that the old ones owned. Signals that are read while
/// the children are built are not tracked.
///
/// Use it to swap a part that has signals of its own. With `<Show>`, effects deep inside the old part live on for a
/// tick after those signals are disposed, and would panic if they ran in that tick.
#[component]
pub fn Keyed<K>(by: impl Fn() -> K + Send + Sync + 'static, children: ChildrenFn) -> impl IntoView
where
    K: PartialEq + Send + Sync + 'static,
{
    let key = Memo::new(move |_| by());
    let generation = Memo::new(move |last: Option<&u32>| {
        depend_on(key);
        last.map_or(0, |last| last + 1)
    });
    view! { <Generations generation children /> }
}

#[component]
fn Generations(generation: Memo<u32>, children: ChildrenFn) -> impl IntoView {
    let owner = StoredValue::new(None::<Owner>);
    // An owner keeps a list of its past children until it is cleaned up. This parent is cleaned up at each change.
    let parent = Owner::new();
    let current = {
        let parent = parent.clone();
        move || {
            if let Some(old) = owner.write_value().take() {
                old.pause();
                focus::keep_through_rebuild();
                parent.cleanup();
            }
            [generation.get()]
        }
    };
    let build = move |_| {
        owner.set_value(Owner::current());
        untrack(|| children())
    };
    parent.with(|| view! { <For each=current key=|&generation| generation children=build /> })
}

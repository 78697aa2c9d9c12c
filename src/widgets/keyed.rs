use leptos::prelude::*;

use crate::platform::browser::focus;
use crate::platform::reactive::depend_on;

/// Builds its children from nothing whenever `by` changes, and cleans up all that the old ones owned.
/// Signals that are read while they are built are not followed.
///
/// It is the way to swap a part that has signals of its own. With `<Show>`, effects deep inside the
/// old part live on for a tick after those signals are gone, and would panic if they ran in it.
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
    // An owner lists every child that it has had until it is cleaned up, so the generations get one of their own.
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

use js_sys::Function;
use leptos::task::tick;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit, MutationRecord};

use super::*;
use crate::model::Labels;

wasm_bindgen_test_configure!(run_in_browser);

async fn settle() {
    for _ in 0..5 {
        tick().await;
    }
}

async fn mounted(n: usize) -> (Element, RwSignal<Scene>, impl Sized) {
    crate::i18n::set_language(crate::i18n::Language::english(), include_str!("../../../locales/en.txt").to_owned());
    let size = BoardSize::new(n).unwrap();
    let host: HtmlElement = document().create_element("div").unwrap().unchecked_into();
    let scene = RwSignal::new(Scene::new(size));
    let names = Signal::stored(Names::new(size, Labels::Chess));
    let handle = leptos::mount::mount_to(host.clone(), move || view! { <Board label=label!(title) names scene /> });
    while host.query_selector("[role=grid]").unwrap().is_none() {
        browser::sleep(0.0).await;
    }
    settle().await;
    (host.query_selector("[role=grid]").unwrap().unwrap(), scene, handle)
}

#[wasm_bindgen_test]
async fn a_step_writes_only_the_cells_that_change() {
    let (grid, scene, _handle) = mounted(8).await;
    scene.write().put(Piece::Queen, &[Square::new(0, 0), Square::new(1, 2)]);
    settle().await;

    let records = js_sys::Array::new();
    let observer =
        MutationObserver::new(&Function::new_with_args("list", "this.push(...list)").bind0(&records)).unwrap();
    let options = MutationObserverInit::new();
    options.set_attributes(true);
    options.set_child_list(true);
    options.set_subtree(true);
    observer.observe_with_options(&grid, &options).unwrap();

    let mut next = Scene::new(BoardSize::CHESS);
    next.put(Piece::Queen, &[Square::new(0, 0), Square::new(1, 3)]);
    scene.set(next);
    settle().await;
    let code = |record: MutationRecord| {
        record.target().unwrap().unchecked_into::<Element>().get_attribute("data-code").unwrap()
    };
    let mut written: Vec<_> = records.iter().map(|record| code(record.unchecked_into())).collect();
    written.sort();
    written.dedup();
    assert_eq!(written, ["102", "103"]);
    assert_eq!(grid.query_selector_all("[data-queen]").unwrap().length(), 2);
}

#[wasm_bindgen_test]
async fn the_bottom_left_square_is_dark_at_even_and_odd_sizes() {
    for n in [1, 4, 5, 100] {
        let (grid, _, _handle) = mounted(n).await;
        let corner = focus::element(&grid, Square::new(n - 1, 0)).unwrap();
        assert_eq!(
            (corner.class_name().as_str(), corner.get_attribute("aria-label").unwrap().as_str()),
            ("dark", "a1: empty")
        );
        assert_eq!(grid.query_selector_all("[role=gridcell]").unwrap().length() as usize, n * n);
    }
}

#[wasm_bindgen_test]
async fn a_board_that_is_gone_leaves_nothing_alive() {
    let (grid, scene, handle) = mounted(4).await;
    scene.write().put(Piece::Queen, &[Square::new(0, 0)]);
    settle().await;
    assert_eq!(grid.query_selector_all("[data-queen]").unwrap().length(), 1);
    drop(handle);
    settle().await;
    scene.set(Scene::new(BoardSize::new(4).unwrap()));
    settle().await;
    assert_eq!(grid.query_selector_all("[data-queen]").unwrap().length(), 1);
}

#[wasm_bindgen_test]
async fn a_board_may_be_removed_at_any_moment_after_its_scene_has_changed() {
    for ticks_before_removal in 0..5 {
        let (_, scene, handle) = mounted(4).await;
        scene.write().put(Piece::Queen, &[Square::new(0, 0)]);
        settle().await;
        scene.write().put(Piece::Lifted, &[Square::new(0, 0)]);
        // A task that is queued behind the board's effects runs between them and those of the cells.
        leptos::task::spawn_local(async move {
            for _ in 0..ticks_before_removal {
                tick().await;
            }
            drop(handle);
        });
        settle().await;
        browser::sleep(0.0).await;
        // A cell that was drawn after the removal would have panicked, which stops every later effect.
        let (grid, scene, _handle) = mounted(4).await;
        scene.write().put(Piece::Queen, &[Square::new(1, 1)]);
        settle().await;
        assert_eq!(grid.query_selector_all("[data-queen]").unwrap().length(), 1);
    }
}

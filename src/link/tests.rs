use fastrand::Rng;

use super::*;
use crate::text::LANGUAGES;

fn clean(hash: &str) -> Link {
    let (link, faults) = Link::parse(hash).unwrap();
    assert_eq!(faults, []);
    link
}

#[test]
fn no_link_means_watching_eight_queens() {
    for hash in ["", "#", "#/", "#/n", "#/n/8/", "#/n/%208%20", "#/n/08", "#/n/%EF%BC%98", "#/n/8?colour=red&&"] {
        assert_eq!(clean(hash), Link::default(), "{hash}");
    }
}

#[test]
fn a_bad_size_or_view_is_an_error_that_holds_it() {
    for size in ["0", "-1", "101", "4.5", "abc", ""] {
        assert_eq!(Link::parse(&format!("#/n/{size}?step=3")), Err(Fault::Size(size.into())));
    }
    assert_eq!(Link::parse("#/play/8"), Err(Fault::View("play".into())));
}

#[test]
fn of_several_places_the_finest_wins() {
    assert_eq!(clean("#/n/8?solution=1&step=2").place, Some(Place::new(Unit::Step, 2)));
    let link = clean("#/n/8?step=2&try=1%20000");
    assert_eq!(link.place, Some(Place { unit: Unit::Try, written: "1 000".into() }));
    assert!(link.in_detail);
}

#[test]
fn a_bad_parameter_is_named_and_the_rest_is_kept() {
    let (link, faults) = Link::parse("#/n/8?queens=b4,j9&workers=0&panels=code,map&blocked=a1").unwrap();
    assert_eq!(link.to_string(), "#/n/8?blocked=a1");
    let panels = vec!["memory", "code", "tree", "trace", "figures", "prune"];
    assert_eq!(
        faults,
        [
            Fault::Square { name: "queens".into(), value: "j9".into(), size: BoardSize::CHESS },
            Fault::Number { name: "workers".into(), value: "0".into(), least: 1 },
            Fault::Choice { name: "panels".into(), value: "map".into(), choices: panels },
        ]
    );
}

#[test]
fn links_are_written_as_they_are_read() {
    for hash in [
        "#/n/12",
        "#/n/8?try=876",
        "#/n/4?mode=intro&step=3",
        "#/n/8?mode=predict&panels=none&labels=one-based",
        "#/n/30?queens=ad30,b4&blocked=a1,c3&step=218&detail=tries&workers=1",
        "#/compare/9?algo=mrv,scan&seed=0&goal=all&work=500",
        "#/n/4?algo=genetic&order=columns&population=4&mutation=0.25&start=a1,b2;a3",
        "#/compare/8?pane=trials&algo=hill-climbing&sideways=100&restarts=3&runs=2000",
        "#/compare/8?pane=million&rows=1000&shuffle=5",
        "#/solve/8?queens=b4,d5&completion=2&uses=1",
        "#/solutions/9?pane=heat&unique=1&solution=30&lang=ko&embed=1",
        "#/debug/6?pane=tree&moment=40&detail=lines&runtime=python&code=KyjKzCvRMNQEAA",
    ] {
        assert_eq!(clean(hash).to_string(), hash);
    }
}

#[test]
fn the_introduction_is_about_four_queens_whatever_else_the_link_says() {
    assert_eq!(
        clean("#/n/9?mode=intro&algo=mrv&queens=a1&step=3&lang=ko").to_string(),
        "#/n/4?mode=intro&step=3&lang=ko"
    );
    assert_eq!(clean("#/n/4?mode=intro&step=3").resized(BoardSize::CHESS).to_string(), "#/n/8");
}

#[test]
fn a_change_of_strategy_keeps_the_place_only_in_the_same_tree() {
    let link = clean("#/n/8?algo=scan&step=40");
    assert_eq!(link.with_algo(Algo::Bitmask).to_string(), "#/n/8?algo=bitmask&step=40");
    assert_eq!(link.with_algo(Algo::Arrays).to_string(), "#/n/8?step=40");
    assert_eq!(link.with_algo(Algo::Forward).to_string(), "#/n/8?algo=forward");
}

fn any<C: Choice>(rng: &mut Rng) -> C {
    C::ALL[rng.usize(..C::ALL.len())]
}

fn maybe<T>(rng: &mut Rng, make: impl FnOnce(&mut Rng) -> T) -> Option<T> {
    if rng.bool() { Some(make(rng)) } else { None }
}

fn any_squares(rng: &mut Rng, size: BoardSize) -> Vec<Square> {
    let mut squares: Vec<_> = Square::all(size).collect();
    rng.shuffle(&mut squares);
    squares.truncate(rng.usize(..6));
    squares
}

fn any_state(rng: &mut Rng) -> Link {
    let options = Options {
        workers: maybe(rng, |rng| rng.u64(1..)),
        language: maybe(rng, |rng| &LANGUAGES[rng.usize(..LANGUAGES.len())]),
        labels: maybe(rng, any),
        embed: rng.bool(),
    };
    let size = BoardSize::new(rng.usize(1..=100)).unwrap();
    let mut link = Link::new(any(rng), size, options);
    link.queens = any_squares(rng, size);
    link.blocked = any_squares(rng, size);
    if matches!(link.view, View::Watch | View::Compare) {
        link.order = any(rng);
        for knob in Knob::ALL {
            // Whichever of these the setting does not take leaves it at its default.
            _ = knob.set(&mut link.tuning, rng.choice(["0", "3", "0.75", "0.99999", "100", "12.5"]).unwrap());
        }
    }
    match link.view {
        View::Watch => {
            link.starts =
                (0..rng.usize(..3)).map(|_| any_squares(rng, size)).filter(|start| !start.is_empty()).collect();
            link.algos = maybe(rng, any).into_iter().collect();
            link.seed = maybe(rng, |rng| rng.u64(..));
            link.tree_has_boards = rng.bool();
            link.break_lines = Mark::ALL.iter().copied().filter(|_| rng.bool()).collect();
            link.break_squares = any_squares(rng, size);
            link.mode = maybe(rng, any);
            if link.mode == Some(Mode::Intro) {
                link = Link::introduction(options);
                link.page = maybe(rng, |rng| rng.u64(1..20));
                link.placed = any_squares(rng, link.size);
            }
            link.in_detail = rng.bool();
            link.panels = maybe(rng, |rng| Panel::ALL.iter().copied().filter(|_| rng.bool()).collect());
        }
        View::Compare => {
            link.algos = (0..rng.usize(..=*RACERS.end())).map(|_| any(rng)).collect();
            link.seed = maybe(rng, |rng| rng.u64(..));
            link.compare_pane = any(rng);
            link.goal = any(rng);
            link.runs = maybe(rng, |rng| rng.u64(RUNS));
            link.growth_as_table = rng.bool();
            link.rows = maybe(rng, |rng| rng.u64(1..=1_000_000));
            link.shuffle = maybe(rng, |rng| rng.u64(..));
        }
        View::Solve => {
            link.given = any_squares(rng, size);
            link.show_uses = rng.bool();
        }
        View::Solutions => {
            link.solutions_pane = any(rng);
            link.unique_only = rng.bool();
        }
        View::Debug => {
            link.in_detail = rng.bool();
            link.debug_pane = any(rng);
            link.runtime = maybe(rng, any);
            link.code = maybe(rng, |rng| (0..20).map(|_| rng.alphanumeric()).chain(['-', '_']).collect());
        }
    }
    let unit = *rng.choice(link.view.units()).unwrap();
    link.place = maybe(rng, |rng| Place::new(unit, rng.u64(..)));
    link.in_detail |= link.place.is_some() && unit == Unit::Try;
    link
}

#[test]
fn any_state_of_any_view_opens_from_its_link() {
    let mut rng = Rng::with_seed(11);
    for _ in 0..1000 {
        let state = any_state(&mut rng);
        assert_eq!(clean(&state.to_string()), state);
    }
}

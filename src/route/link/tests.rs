use fastrand::Rng;
use nqueens_engine::Square;

use super::*;
use crate::i18n::LANGUAGES;
use crate::model::{Algo, ComparePane, Knob, Panel, listing};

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
        assert_eq!(Link::parse(&format!("#/n/{size}?step=3")), Err(LinkFault::Size(size.into())));
    }
    assert_eq!(Link::parse("#/play/8"), Err(LinkFault::View("play".into())));
}

#[test]
fn of_several_places_the_finest_wins() {
    assert_eq!(clean("#/n/8?solution=1&step=2").place, Some(Place::new(Unit::Step, 2)));
    let link = clean("#/n/8?step=2&try=1%20000");
    assert_eq!(link.place, Some(Place { written: "1 000".into(), ..Place::new(Unit::Try, 1000) }));
    assert!(link.in_detail);
}

#[test]
fn a_bad_parameter_is_named_and_the_rest_is_kept() {
    let (link, faults) = Link::parse("#/n/8?queens=b4,j9&workers=0&panels=code,map&blocked=a1").unwrap();
    assert_eq!(link.to_string(), "#/n/8?blocked=a1");
    let panels = vec!["memory", "code", "tree", "trace", "figures"];
    assert_eq!(
        faults,
        [
            LinkFault::Square { name: "queens", value: "j9".into(), size: BoardSize::CHESS },
            LinkFault::Choice { name: "panels", value: "map".into(), choices: panels },
            LinkFault::Number { name: "workers", value: "0".into(), least: 1 },
        ]
    );
}

#[test]
fn links_are_written_as_they_are_read() {
    for hash in [
        "#/n/12",
        "#/n/8?try=876",
        "#/n/8?try=18&line=test&listing=java&break=test",
        "#/compare/8?pane=trials&algo=annealing&racers=scan,mrv",
        "#/compare/8?pane=million&zoom=10.25,300,64&formula-zoom=0,0,8",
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

#[test]
fn a_board_that_cannot_be_searched_is_dropped_with_its_place() {
    let (link, faults) = Link::parse("#/n/8?algo=mrv&queens=a1,b2&step=3").unwrap();
    assert_eq!(link.to_string(), "#/n/8?algo=mrv");
    assert!(matches!(faults[..], [LinkFault::Problem(..)]));
    assert!(clean("#/solve/8?queens=a1,b2").part::<SolveLink>().holds_work());
}

#[test]
fn a_choice_in_trials_leaves_the_race_its_boards() {
    let link = clean("#/compare/8?algo=forward,lcv").with(|compare: &mut CompareLink| {
        compare.show_pane(ComparePane::Trials);
        compare.choose(vec![Algo::HillClimbing]);
        compare.choose(vec![Algo::Annealing]);
    });
    let back = clean(&link.to_string()).with(|compare: &mut CompareLink| compare.show_pane(ComparePane::Race));
    assert_eq!(back.to_string(), "#/compare/8?algo=forward,lcv");
}

fn any<C: Choice>(rng: &mut Rng) -> C {
    C::ALL[rng.usize(..C::ALL.len())]
}

fn some<C: Choice>(rng: &mut Rng) -> Vec<C> {
    C::ALL.iter().copied().filter(|_| rng.bool()).collect()
}

fn maybe<T>(rng: &mut Rng, make: impl FnOnce(&mut Rng) -> T) -> Option<T> {
    if rng.bool() { Some(make(rng)) } else { None }
}

fn any_panels(rng: &mut Rng) -> Vec<Panel> {
    let mut panels: Vec<Panel> = Panel::ALL.iter().copied().filter(|_| rng.bool()).collect();
    rng.shuffle(&mut panels);
    panels
}

fn any_squares(rng: &mut Rng, size: BoardSize) -> Vec<Square> {
    let mut squares: Vec<_> = Square::all(size).collect();
    rng.shuffle(&mut squares);
    squares.truncate(rng.usize(..6));
    squares
}

fn any_search(rng: &mut Rng, size: BoardSize) -> SearchLink {
    let mut search = SearchLink {
        queens: any_squares(rng, size),
        blocked: any_squares(rng, size),
        seed: maybe(rng, |rng| rng.u64(..)),
        order: any(rng),
        ..SearchLink::default()
    };
    if search.board(size).problem().is_err() {
        search.queens.clear();
    }
    for &knob in Knob::ALL {
        // A value outside this knob's range is refused, which leaves the default.
        _ = set_knob(knob, &mut search.tuning, rng.choice(["0", "3", "0.75", "0.99999", "100", "12.5"]).unwrap());
    }
    search
}

fn any_view(rng: &mut Rng, size: BoardSize) -> ViewLink {
    let any_zoom = |rng: &mut Rng| Viewport { top: rng.u16(..).into(), left: f64::from(rng.u16(..)) / 4.0, side: 8.0 };
    match any(rng) {
        View::Watch => ViewLink::Watch(WatchLink {
            search: any_search(rng, size),
            algo: maybe(rng, any),
            starts: (0..rng.usize(..3)).map(|_| any_squares(rng, size)).filter(|start| !start.is_empty()).collect(),
            mode: maybe(rng, any),
            panels: maybe(rng, any_panels),
            listing: maybe(rng, |rng| rng.choice(listing::ids()).unwrap()),
            has_plain_tree: rng.bool(),
            break_lines: some(rng),
            break_squares: any_squares(rng, size),
            page: maybe(rng, |rng| rng.u64(1..20)),
            placed: any_squares(rng, size),
        }),
        View::Compare => ViewLink::Compare(CompareLink {
            pane: any(rng),
            search: any_search(rng, size),
            algos: (0..rng.usize(..=*RACERS.end())).map(|_| any(rng)).collect(),
            racers_aside: maybe(rng, |rng| vec![any(rng), any(rng)]),
            goal: any(rng),
            growth_as_table: rng.bool(),
            runs: maybe(rng, |rng| rng.u64(RUNS)),
            rows: maybe(rng, |rng| rng.u64(1..=1_000_000)),
            shuffle: maybe(rng, |rng| rng.u64(..)),
            zooms: [maybe(rng, any_zoom), maybe(rng, any_zoom)],
        }),
        View::Solve => ViewLink::Solve(SolveLink {
            queens: any_squares(rng, size),
            blocked: any_squares(rng, size),
            given: any_squares(rng, size),
            show_uses: rng.bool(),
        }),
        View::Solutions => ViewLink::Solutions(SolutionsLink { pane: any(rng), unique_only: rng.bool() }),
        View::Debug => ViewLink::Debug(DebugLink {
            stage: maybe(rng, any),
            pane: any(rng),
            runtime: maybe(rng, any),
            code: maybe(rng, |rng| (0..20).map(|_| rng.alphanumeric()).chain(['-', '_']).collect()),
        }),
    }
}

fn any_link(rng: &mut Rng) -> Link {
    let options = Options {
        workers: maybe(rng, |rng| rng.u64(1..)),
        language: maybe(rng, |rng| &LANGUAGES[rng.usize(..LANGUAGES.len())]),
        labels: maybe(rng, any),
        embed: rng.bool(),
    };
    let size = BoardSize::new(rng.usize(1..=100)).unwrap();
    let mut link = Link::new(any_view(rng, size), size, options);
    if link.part::<WatchLink>().mode == Some(Mode::Intro) {
        link = link.into_introduction();
    }
    let unit = *rng.choice(link.view().units()).unwrap();
    link.place = maybe(rng, |rng| Place { line: maybe(rng, any), ..Place::new(unit, rng.u64(..)) });
    link.in_detail = link.view().detail_word().is_some() && rng.bool() || link.place.is_some() && unit == Unit::Try;
    link
}

#[test]
fn any_state_of_any_view_opens_from_its_link() {
    let mut rng = Rng::with_seed(11);
    for _ in 0..1000 {
        let link = any_link(&mut rng);
        assert_eq!(clean(&link.to_string()), link);
    }
}

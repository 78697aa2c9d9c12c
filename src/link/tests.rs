use super::*;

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
fn of_several_positions_the_finest_wins() {
    assert_eq!(clean("#/n/8?solution=1&step=2").at, Some((Unit::Step, "2".into())));
    let link = clean("#/n/8?step=2&try=1%20000");
    assert_eq!((link.at, link.every_try), (Some((Unit::Try, "1 000".into())), true));
}

#[test]
fn a_bad_parameter_is_named_and_the_rest_is_kept() {
    let (link, faults) = Link::parse("#/n/8?queens=b4,j9&workers=0&detail=all&blocked=a1").unwrap();
    assert_eq!(link.to_string(), "#/n/8?blocked=a1");
    assert!(matches!(&faults[..], [
        Fault::Choice { name: "detail", .. },
        Fault::Square { name: "queens", value, .. },
        Fault::Number { name: "workers", .. },
    ] if value == "j9"));
}

#[test]
fn links_are_written_as_they_are_read() {
    for hash in [
        "#/n/12",
        "#/solutions/9?lang=ko&embed=1",
        "#/compare/9?algo=mrv,scan&seed=0&goal=all&work=500",
        "#/n/8?try=876",
        "#/n/30?queens=ad30,b4&blocked=a1,c3&step=218&detail=tries&workers=1",
    ] {
        assert_eq!(clean(hash).to_string(), hash);
    }
}

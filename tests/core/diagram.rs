//! The picture of a board.

use janggi::{Arrow, Coordinates, Detail, DiagramOptions, Mark, Position, PositionBuilder, Side};
use janggi::{Square, diagram_svg};

fn drawn(change: impl FnOnce(&mut DiagramOptions)) -> Result<String, janggi::Error> {
    let mut options = DiagramOptions::default();
    change(&mut options);
    diagram_svg(Position::default(), &options)
}

/// The value of each attribute with this name.
fn values<'a>(svg: &'a str, name: &str) -> Vec<&'a str> {
    svg.split(&format!(" {name}=\"")).skip(1).map(|rest| &rest[..rest.find('"').unwrap()]).collect()
}

fn place_of(svg: &str, square: &str) -> String {
    let piece = &svg[svg.find(&format!("data-square=\"{square}\"")).unwrap()..];
    values(piece, "transform")[0].split(')').next().unwrap().replace("translate(", "")
}

#[test]
fn every_piece_is_drawn_from_outlines_that_the_picture_holds() {
    let svg = drawn(|options| options.coordinates = Some(Coordinates::Latin)).unwrap();
    let start = Position::default();
    let pieces: Vec<_> = start.pieces().map(|(_, p)| format!("{}-{}", p.side, p.kind)).collect();
    assert_eq!(values(&svg, "data-piece"), pieces);
    let ids = values(&svg, "id");
    assert!(values(&svg, "xlink:href").iter().all(|link| ids.contains(&&link[1..])));
    assert!(!svg.contains("<text") && !svg.contains("font") && !values(&svg, "d").contains(&""));
}

#[test]
fn an_unfinished_board_carries_only_the_characters_on_it() {
    let board: PositionBuilder = "9/9/9/9/9/9/9/9/9/RRr6".parse().unwrap();
    let svg = diagram_svg(board, &DiagramOptions::default()).unwrap();
    assert_eq!(
        (values(&svg, "data-square"), values(&svg, "id").len()),
        (vec!["a1", "b1", "c1"], 2)
    );
}

#[test]
fn han_at_the_bottom_turns_the_board_half_round() {
    let [cho, han] = [Side::Cho, Side::Han].map(|side| drawn(|o| o.orientation = side).unwrap());
    assert_eq!(place_of(&cho, "a1"), "68 966");
    for (square, turned) in [("a1", "i10"), ("b3", "h8"), ("e9", "e2")] {
        assert_eq!(place_of(&han, square), place_of(&cho, turned));
    }
}

#[test]
fn an_arrow_points_at_its_end_and_one_without_length_is_a_ring() {
    let [a1, a5]: [Square; 2] = ["a1", "a5"].map(|name| name.parse().unwrap());
    let arrow = |to| drawn(|o| o.arrows = vec![Arrow { from: a1, to, color: None }]).unwrap();
    let shape = "M76 938 76 616 92 616 68 578 44 616 60 616 60 938 Z";
    assert_eq!(values(&arrow(a5), "d").pop(), Some(shape));
    assert_eq!(Ok(arrow(a1)), drawn(|o| o.marks = vec![Mark { square: a1, color: None }]));
}

#[test]
fn a_color_or_a_title_can_be_nothing_else() {
    let square = "e2".parse().unwrap();
    let ring = |color: &str| drawn(|o| o.marks = vec![Mark { square, color: Some(color.into()) }]);
    let shades =
        [("green", "#0f7a2e"), ("red", "#d3141c"), ("blue", "#1558c0"), ("yellow", "#d96b00")];
    for (name, shade) in shades {
        assert_eq!(ring(name), ring(shade));
    }
    for color in ["teal", "#0a0", "#00aa0080", "rgb(0 128 0 / 50%)", "hsl(120deg, 50%, 50%)"] {
        assert!(values(&ring(color).unwrap(), "stroke").contains(&color));
    }
    for other in ["red\" x=\"", "url(#a)", "#12", "rgb(0,0,0) url(a)", "<b>", "gren"] {
        assert_eq!(ring(other).unwrap_err().detail(), Detail::InvalidColor);
    }
    let svg = drawn(|options| options.title = Some("</title>&\0".into())).unwrap();
    assert!(svg.contains("<title>&lt;/title&gt;&amp;\u{fffd}</title>"));
}

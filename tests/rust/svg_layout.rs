//! Both layouts are sound for every length, and are the ones that are drawn.

use goose_core::{LayoutKind, Overshoot, Rules};

type Point = [f64; 2];

fn board(start: u32, finish: u32) -> Rules {
    Rules::builder(finish).start(start).overshoot(Overshoot::Win).build().unwrap()
}

fn sides(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

fn area(outline: &[Point]) -> f64 {
    sides(outline).map(|([x, y], [u, v])| x * v - y * u).sum::<f64>().abs() / 2.0
}

fn holds(outline: &[Point], [x, y]: Point) -> bool {
    let crossed = sides(outline).filter(|&([x0, y0], [x1, y1])| {
        (y0 > y) != (y1 > y) && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    });
    crossed.count() % 2 == 1
}

#[test]
fn every_grid_has_cells_that_join_and_do_not_overlap() {
    for (start, finish) in (2..=255).flat_map(|finish| [(0, finish), (1, finish)]) {
        let layout = board(start, finish).layout_as(LayoutKind::Grid);
        let outlines = Vec::from_iter((start..=finish).map(|at| layout.outline(at).unwrap()));
        let centers = Vec::from_iter((start..=finish).map(|at| layout.center(at).unwrap()));
        for (outline, &[x, y]) in outlines.iter().zip(&centers) {
            assert!(holds(outline, [x, y]) && x < layout.width() && y < layout.height());
            assert_eq!(centers.iter().filter(|&&center| holds(outline, center)).count(), 1);
        }
        for pair in outlines.windows(2) {
            let shared = |[x, y]: &&Point| pair[1].iter().any(|[u, v]| (x - u).hypot(y - v) < 1e-6);
            assert!(pair[0].iter().any(|corner| shared(&corner)), "{start} to {finish}");
        }
    }
}

#[test]
fn every_length_has_even_tiles_that_join_and_do_not_overlap() {
    for finish in 1..=255 {
        let layout = board(0, finish).layout();
        let (width, height) = (layout.width(), layout.height());
        assert!((1.25..1.7).contains(&(width / height)), "{finish}");
        let outlines: Vec<_> = (0..=finish).map(|at| layout.outline(at).unwrap()).collect();
        for (at, &outline) in outlines.iter().enumerate() {
            assert!(outline.iter().all(|&[x, y]| 0.0 < x && x < width && 0.0 < y && y < height));
            let center = layout.center(at as u32).unwrap();
            assert!(holds(outline, center), "{at} of {finish}");
            if finish % 16 == 15 {
                assert_eq!(outlines.iter().filter(|other| holds(other, center)).count(), 1);
            }
        }
        for pair in outlines.windows(2) {
            let shared = |[x, y]: &&Point| pair[1].iter().any(|[u, v]| (x - u).hypot(y - v) < 1e-6);
            assert!(pair[0].iter().filter(shared).count() >= 2, "{finish}");
        }
        for tile in &outlines[1..finish as usize] {
            assert!((area(tile) / area(outlines[1]) - 1.0).abs() < 0.01, "{finish}");
        }
        assert!(holds(outlines[finish as usize], [width / 2.0, height / 2.0]), "{finish}");
    }
}

#[test]
fn only_the_squares_of_the_board_have_a_place() {
    let layout = board(200, 230).layout();
    for at in [0, 199, 231, u32::MAX] {
        assert_eq!((layout.center(at), layout.outline(at)), (None, None));
    }
    assert_eq!(layout.outline(217), board(0, 30).layout().outline(17));
}

#[test]
fn the_picture_draws_the_layout() {
    for rules in [Rules::classic(), board(0, 1), board(254, 255), board(7, 10), board(0, 255)] {
        let (layout, svg) = (rules.layout(), rules.to_svg());
        let document = roxmltree::Document::parse(&svg).unwrap();
        let view = document.root_element().attribute("viewBox").unwrap();
        assert!(view.starts_with(&format!("0 0 {} ", layout.width())));
        let tiles = document.descendants().filter(|node| node.has_attribute("data-square"));
        let drawn = tiles.map(|tile| tile.attribute("points").unwrap().to_owned());
        let laid_out = (rules.start()..=rules.finish()).map(|at| {
            let corners = layout.outline(at).unwrap().iter();
            corners.map(|[x, y]| format!("{x:.1},{y:.1} ")).collect::<String>()
        });
        assert!(drawn.eq(laid_out));
    }
}

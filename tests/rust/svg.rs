//! Pictures are well-formed, and show what the rules and the game say.

use goose_core::{
    Collision, Entry, Game, LayoutKind, RecordedGame, Roll, Rules, Setup, Square, SvgOptions,
    seeded_rng,
};
use roxmltree::{Document, Node};

use crate::{
    boards::{between, one_in, pick, random_rules, random_setup},
    gallery::assert_current,
    languages::built_in,
};

pub fn parse(svg: &str) -> Document<'_> {
    Document::parse(svg).unwrap()
}

fn texts(node: Node<'_, '_>, tag: &str) -> Vec<String> {
    let elements = node.descendants().filter(|node| node.has_tag_name(tag));
    elements.map(|node| node.text().unwrap_or_default().replace('\u{a0}', " ")).collect()
}

/// All that is printed, with wrapped lines joined again.
pub fn printed(svg: &str) -> String {
    texts(parse(svg).root(), "text").join(" ")
}

/// What is drawn on a square.
pub fn face<'a>(document: &'a Document<'a>, rules: &Rules, square: Square) -> Node<'a, 'a> {
    let [x, y] = rules.layout().center(square).unwrap();
    let there = format!("translate({x:.1} {y:.1})");
    let is_face = |node: &Node| node.attribute("transform").is_some_and(|t| t.starts_with(&there));
    document.descendants().find(is_face).unwrap()
}

pub fn printed_on(rules: &Rules, options: &SvgOptions, square: Square) -> Vec<String> {
    texts(face(&parse(&rules.to_svg_with(options).unwrap()), rules, square), "text")
}

fn fill(svg: &str, square: Square) -> String {
    let (document, square) = (parse(svg), square.to_string());
    let tile = document.descendants().find(|node| node.attribute("data-square") == Some(&square));
    tile.unwrap().attribute("fill").unwrap().into()
}

/// Where the pieces in the last `players` layers stand, and how wide they are.
fn pieces(svg: &str, players: usize) -> Vec<([f64; 2], f64)> {
    let document = parse(svg);
    let layers: Vec<_> =
        document.descendants().filter(|node| node.has_attribute("data-layer")).collect();
    let stance = |layer: &Node| {
        let transform = layer.first_child().unwrap().attribute("transform").unwrap();
        let numbers: Vec<f64> = transform.split(['(', ')', ' ']).flat_map(str::parse).collect();
        ([numbers[0], numbers[1]], 100.0 * numbers[2])
    };
    layers[layers.len() - players..].iter().map(stance).collect()
}

/// Nothing in it can run, fetch, or reach another picture on the page, and every number is one.
fn assert_inert(svg: &str) {
    let drawn = "svg title desc g rect circle ellipse path polygon polyline text";
    for node in parse(svg).descendants().filter(Node::is_element) {
        assert!(drawn.split(' ').any(|tag| node.has_tag_name(tag)), "{node:?}");
        for attribute in node.attributes() {
            assert!(!["id", "class", "href"].contains(&attribute.name()), "{node:?}");
            assert!(!attribute.name().starts_with("on"), "{node:?}");
            assert!(
                !["NaN", "inf", "url("].iter().any(|bad| attribute.value().contains(bad)),
                "{node:?}"
            );
        }
    }
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    let mut record =
        RecordedGame::new(Rules::octal(), Setup::named(["Ada", "Bo", "Cy"])).unwrap().with_seed(3);
    for _ in 0..20 {
        record.throw().unwrap();
    }
    let game = record.to_svg_with(&SvgOptions::new().teach(true).legend(false)).unwrap();
    assert_current("classic", &Rules::classic().to_svg());
    assert_current("octal-game", &game);
    let dutch = SvgOptions::new().language(goose_core::Language::dutch());
    assert_current("snakes", &Rules::edition("snakes").unwrap().to_svg_with(&dutch).unwrap());
}

#[test]
fn every_edition_shows_each_number_and_where_each_jump_leads() {
    for rules in Rules::editions().map(|name| Rules::edition(name).unwrap()) {
        assert_inert(&rules.to_svg());
        let marked = rules.squares().map(|square| square.at);
        for at in marked.chain([rules.start(), rules.start() + 2, rules.finish()]) {
            let numbers = [Some(at), rules.square(at).unwrap().to].into_iter().flatten();
            let expected: Vec<_> = numbers.map(|at| rules.format_square(at).to_string()).collect();
            let mut printed = printed_on(&rules, &SvgOptions::new(), at);
            printed.retain(|text| text != "Start");
            assert_eq!(printed, expected);
        }
    }
}

#[test]
fn teaching_adds_the_decimal_numbers_that_differ() {
    let teach = SvgOptions::new().teach(true);
    assert_eq!(printed_on(&Rules::octal(), &teach, 7), ["7"]);
    assert_eq!(printed_on(&Rules::octal(), &teach, 8), ["10", "(8)"]);
    assert_eq!(printed_on(&Rules::octal(), &teach, 64), ["100", "(64)"]);
    let binary = Rules::builder(200).radix(2).build().unwrap();
    assert_eq!(printed_on(&binary, &teach, 150), ["1001", "0110", "(150)"]);
    assert_eq!(Rules::classic().to_svg_with(&teach).unwrap(), Rules::classic().to_svg());
}

#[test]
fn the_legend_follows_the_rules() {
    let rules = Rules::classic()
        .amend()
        .collision(Collision::Share)
        .square(Entry::at(31).skip(3))
        .square(Entry::at(40).label("Zombie pit").to(2).again(true).fee(5))
        .ante(2)
        .build()
        .unwrap();
    let legend = printed(&rules.to_svg());
    let bare = printed(&rules.to_svg_with(&SvgOptions::new().legend(false)).unwrap());
    for sentence in [
        "6+3 leads to 26",
        "Well · 31 Stay until another piece arrives, for at most 3 turns.",
        "Zombie pit · 40 Go back to 2. Throw again. Pay 5 tokens.",
        "Death · 58 Go back to the start.",
        "Pieces may share a square.",
        "Pay 2 tokens to play",
    ] {
        assert!(legend.contains(sentence) && !bare.contains(sentence), "{sentence}\n{legend}");
    }
}

#[test]
fn thousands_of_openings_are_summed_up() {
    let plain = Rules::builder(20).dice(4, 20).overshoot(goose_core::Overshoot::Win);
    let rolls: Vec<_> =
        plain.clone().build().unwrap().dice().rolls().map(|(roll, _)| roll).collect();
    let openings: Vec<_> = rolls.iter().map(|roll| (roll.faces(), 7)).collect();
    let rules = plain.openings(&openings).build().unwrap();
    assert_eq!(
        printed_on(&rules, &SvgOptions::new(), 7),
        ["7", "20", "20", "20", "20", "+8854 more"]
    );
    assert!(rules.to_svg().len() < 50_000);
}

#[test]
fn a_game_shows_its_state_and_a_record_its_last_move() {
    let rules = Rules::classic().amend().ante(2).build().unwrap();
    let mut record =
        RecordedGame::new(rules, Setup::named(["Ada", "Bo"]).positions([28, 3])).unwrap();
    record.apply(Roll::new(&[1, 2]).unwrap()).unwrap();
    let svg = record.game().to_svg();
    let state = "Bo throws next. Ada: on 31, held, −3 tokens. Bo: on 3, −2 tokens. Pool: 5 tokens.";
    assert!(texts(parse(&svg).root(), "desc")[0].ends_with(state));
    for words in ["Bo throws next", "on 31, held, −3 tokens", "Pool: 5 tokens"] {
        assert!(printed(&svg).contains(words), "{words}");
    }
    let layout = record.game().rules().layout();
    for (([x, y], _), square) in pieces(&svg, 2).into_iter().zip([31, 3]) {
        let center = layout.center(square).unwrap();
        assert!((x - center[0]).hypot(y - center[1]) < 0.1);
    }
    let has_path = |svg: &str| {
        parse(svg)
            .descendants()
            .find(|node| node.has_attribute("data-layer"))
            .unwrap()
            .has_children()
    };
    assert!(has_path(&record.to_svg()) && !has_path(&svg));
}

#[test]
fn pieces_on_one_square_do_not_cover_each_other() {
    let rules = Rules::builder(63).collision(Collision::Share).max_players(8).build().unwrap();
    for players in 2..=8 {
        let game =
            Game::with_setup(rules.clone(), Setup::new(players).positions(vec![20; players]));
        let pieces = pieces(&game.unwrap().to_svg(), players);
        for (seat, &([x, y], width)) in pieces.iter().enumerate() {
            assert!(pieces[..seat].iter().all(|([u, v], _)| (x - u).hypot(y - v) >= width));
        }
    }
}

#[test]
fn names_and_labels_stay_text() {
    for (given, shown) in [
        ("<script>&\"", "<script>&\""),
        ("</script>]]>", "</script>]]>"),
        ("<!--&amp;'", "<!--&amp;'"),
        ("a\0\u{1b}\u{fffe}\u{ffff}", "a\u{fffd}\u{fffd}\u{fffd}\u{fffd}"),
        ("a\nb\tc", "a b c"),
        ("鵞鳥 🪿", "鵞鳥 🪿"),
    ] {
        let rules = Rules::builder(20).name(given).square(Entry::at(3).label(given)).build();
        let svg = Game::with_setup(rules.unwrap(), Setup::named([given, "Bo"])).unwrap().to_svg();
        assert_inert(&svg);
        assert_eq!(
            texts(parse(&svg).root(), "title")[0],
            format!("The Game of the Goose: {shown}")
        );
        let name = if given.contains('\0') { "a \u{fffd}\u{fffd}" } else { shown };
        assert!(printed(&svg).contains(&format!("{name} throws next")), "{shown}");
        assert!(printed(&svg).contains(&format!("{shown} · 3")), "{shown}");
    }
}

#[test]
fn random_games_are_well_formed() {
    let mut rng = seeded_rng(6);
    for seed in 0..60 {
        let rules = random_rules(&mut rng, if seed % 10 == 0 { 255 } else { 40 });
        let mut options = SvgOptions::new().teach(one_in(&mut rng, 2));
        options = options.layout(pick(&mut rng, &[LayoutKind::Spiral, LayoutKind::Grid]));
        options = options.language(built_in().nth(seed as usize % 6).unwrap());
        if one_in(&mut rng, 3) {
            options = options.heat((0..=rules.finish()).map(|_| between(&mut rng, 0, 9).into()));
        }
        let setup = random_setup(&mut rng, &rules);
        let mut record = RecordedGame::new(rules, setup).unwrap().with_seed(seed);
        (0..between(&mut rng, 0, 30))
            .for_each(|_| drop(record.throw().or_else(|_| record.pick(None))));
        assert_inert(&record.to_svg_with(&options).unwrap());
    }
}

#[test]
fn size_and_colours_can_be_set() {
    let options =
        SvgOptions::new().size(321).color(" Goose", " RebeccaPurple ").color("tile", "#123");
    let svg = Rules::classic().to_svg_with(&options).unwrap();
    assert_eq!(parse(&svg).root_element().attribute("width"), Some("321"));
    assert_eq!([fill(&svg, 5), fill(&svg, 1)], ["#663399", "#112233"]);
    assert!(svg.contains(r##"fill="#ffffff" text-anchor="middle" font-weight="bold">1<"##));
}

#[test]
fn any_text_is_a_colour_or_an_error() {
    let scraps = [
        "rgb(",
        "hsl(",
        "oklch(",
        "color(srgb ",
        "#",
        "f",
        "é",
        "1e999",
        "-1",
        "%",
        "none",
        " ",
        ",",
        "/",
        "/*",
        "*/",
        ")",
        "deg",
        "\"",
    ];
    let (mut rng, rules) = (seeded_rng(2), Rules::builder(4).dice(1, 6).build().unwrap());
    for _ in 0..3000 {
        let color: String = (0..between(&mut rng, 1, 9)).map(|_| pick(&mut rng, &scraps)).collect();
        match rules.to_svg_with(&SvgOptions::new().color("tile", &color)) {
            Ok(svg) => assert_inert(&svg),
            Err(error) => assert!(error.to_string().contains("not an opaque CSS colour")),
        }
    }
}

#[test]
fn heat_runs_from_the_tile_colour_to_the_heat_colour() {
    let rules = Rules::builder(5).start(1).dice(1, 6).build().unwrap();
    let options = SvgOptions::new().color("tile", "white").color("heat", "red");
    let draw = |heat: [f64; 6]| rules.to_svg_with(&options.clone().heat(heat)).unwrap();
    for heat in [[99.0, 0.0, 1.0, 4.0, 0.0, 0.0], [0.0, f64::MIN, 0.0, f64::MAX, 0.0, 0.0]] {
        let svg = draw(heat);
        assert_inert(&svg);
        assert_eq!([fill(&svg, 1), fill(&svg, 3)], ["#ffffff", "#ff0000"]);
        assert!(!["#ffffff", "#ff0000"].contains(&&*fill(&svg, 2)));
    }
    assert_eq!(fill(&draw([0.0; 6]), 3), "#ffffff");
}

#[test]
fn bad_options_name_the_cause() {
    let new = SvgOptions::new;
    let nan_on_9 = (0..64).map(|square| if square == 9 { f64::NAN } else { 1.0 });
    for (options, cause) in [
        (new().size(0).size(500), "size must be from 1 to 100000 pixels, not 0"),
        (new().size(100_001), "not 100001"),
        (new().color("sky", "blue"), "\"sky\" is no part of the picture; the parts are board,"),
        (new().color("seat8", "blue"), "seat7"),
        (new().color("ink", "blurple"), "ink: \"blurple\" is not an opaque CSS colour"),
        (new().color("ink", "red\" onload=\"x"), "is not an opaque CSS colour"),
        (new().color("ink", "transparent"), "is not an opaque CSS colour"),
        (new().color("ink", "#é1"), "is not an opaque CSS colour"),
        (new().color("ink", ""), "is not an opaque CSS colour"),
        (new().heat([1.0; 63]), "64 numbers, one for each square from 0 to 63, but has 63"),
        (new().heat(std::iter::repeat(1.0)), "but has more"),
        (new().heat(nan_on_9), "that of square 9 is not"),
    ] {
        let record = RecordedGame::new(Rules::classic(), Setup::new(2)).unwrap();
        let error = Rules::classic().to_svg_with(&options).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(record.game().to_svg_with(&options).unwrap_err(), error);
        assert_eq!(record.to_svg_with(&options).unwrap_err(), error);
        assert_eq!(record.replay_html_with(&options).unwrap_err(), error);
    }
}

#[test]
fn the_number_under_a_piece_is_given_again() {
    let game = Game::with_setup(Rules::octal(), Setup::new(2).positions([0o27, 0o36])).unwrap();
    let svg = game.to_svg();
    let document = parse(&svg);
    let layers = document.descendants().filter(|node| node.has_attribute("data-layer"));
    let printed: Vec<_> = layers.map(|layer| texts(layer, "text")).collect();
    assert_eq!(printed[printed.len() - 2..], [["1", "27"], ["2", "36"]]);
}

//! A replay's size and limits. tests/browser plays it.

use goose_core::{Collision, Entry, RecordedGame, Roll, Rules, Setup};

/// Everybody throws 2, for ever, into a square that leads back to the start.
fn treadmill(throws: u64) -> RecordedGame {
    let rules = Rules::builder(20).square(Entry::at(2).to(0)).stakes(true).build().unwrap();
    repeat(rules, Setup::new(2), &[1, 1], throws)
}

fn repeat(rules: Rules, setup: Setup, faces: &[u32], throws: u64) -> RecordedGame {
    let mut record = RecordedGame::new(rules, setup).unwrap();
    for _ in 0..throws {
        record.apply(Roll::new(faces).unwrap()).unwrap();
    }
    record
}

#[test]
fn it_grows_in_step_with_the_game() {
    let [none, some, many] =
        [0, 100, 1000].map(|throws| treadmill(throws).replay_html().unwrap().len());
    assert!(none < some && many - none < 11 * (some - none), "{none} {some} {many}");
    assert!(many - none < 1000 * 500, "{many}");
}

#[test]
fn it_shows_ten_thousand_throws_and_no_more() {
    assert!(treadmill(10_000).replay_html().unwrap().contains("of 10000"));
    let error = treadmill(10_001).replay_html().unwrap_err();
    assert_eq!(error.to_string(), "a replay shows at most 10000 throws, and this game has 10001");
}

#[test]
fn long_chains_of_geese_count_against_its_limit() {
    let rules = Rules::builder(255).geese(1..254).square(Entry::at(254).to(0)).build().unwrap();
    let error = repeat(rules, Setup::new(2), &[1, 1], 800).replay_html().unwrap_err();
    assert_eq!(error.to_string(), "a replay shows at most 100000 events, and this game has more");
}

#[test]
fn it_stops_at_32_mib() {
    // Long walks that seldom repeat, in a game that nobody is allowed to win.
    let rules = Rules::builder(255).dice(4, 20).max_players(8).build().unwrap();
    let name = "&".repeat(64);
    let mut record = RecordedGame::new(rules, Setup::named([name.as_str(); 8])).unwrap();
    let mut rng = goose_core::seeded_rng(1);
    while record.game().throws() < 10_000 {
        record.apply(record.game().rules().dice().roll(&mut rng)).unwrap();
        if record.game().winner().is_some() {
            record.undo();
        }
    }
    let error = record.replay_html().map(|html| html.len()).unwrap_err();
    assert_eq!(error.to_string(), "a replay takes at most 32 MiB, and this game's would take more");
}

#[test]
fn names_cannot_end_its_scripts() {
    let names = ["</script><script>alert(1)</script>", "<!--<script>\n"];
    let rules = Rules::builder(20).collision(Collision::Share).name(names[0]).build().unwrap();
    let html = repeat(rules, Setup::named(names), &[1, 2], 3).replay_html().unwrap();
    let count = |markup| html.matches(markup).count();
    assert_eq!([count("<script"), count("</script"), count("<!--")], [2, 2, 0]);
}

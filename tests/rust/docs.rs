//! The rule files and saved games that the manual shows are valid.

use std::{fs, path::Path};

use goose_core::{RecordedGame, Rules};

use crate::play::rules;

fn page(name: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(name)).unwrap()
}

fn samples<'a>(page: &'a str, fence: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(fence).skip(1).map(|rest| rest.split("```").next().unwrap())
}

#[test]
fn every_rule_file_loads() {
    let docs = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs")).unwrap();
    let paths = docs.map(|entry| entry.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let manual: String = pages.map(page).collect();
    let files = samples(&manual, "```toml").filter(|sample| !sample.contains("[dependencies]"));
    assert!(files.map(rules).collect::<Vec<_>>().len() >= 4);
}

#[test]
fn the_saved_game_loads() {
    let page = page("saved-games.md");
    let record = RecordedGame::from_json(samples(&page, "```json").next().unwrap()).unwrap();
    assert_eq!(record.game().positions(), [12, 26]);
}

#[test]
fn every_edition_is_described() {
    let page = page("editions.md");
    Rules::editions().for_each(|name| assert!(page.contains(&format!("## {name}\n")), "{name}"));
}

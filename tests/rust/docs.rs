//! The rule files and saved games that the manual shows are valid.

use std::{collections::HashSet, fs, path::Path};

use goose_core::{
    Event, Game, MoveCause, PaymentCause, RecordedGame, Rules,
    internal::{EventKind, Word},
};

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
fn the_snapshot_and_the_event_load() {
    let page = page("saved-games.md");
    let documents = Vec::from_iter(samples(&page, "```json"));
    assert!(serde_json::from_str::<Game>(documents[1]).unwrap().waits()[1].is_held());
    assert_eq!(serde_json::from_str::<Event>(documents[2]).unwrap().kind(), "moved");
    let words = [EventKind::SPELLINGS, MoveCause::SPELLINGS, PaymentCause::SPELLINGS].concat();
    words.iter().for_each(|word| assert!(page.contains(&format!("`{word}`")), "{word}"));
}

#[test]
fn every_recipe_changes_a_board() {
    let (page, plain) = (page("rule-file.md"), "finish = 63\nstakes = {}\ndecks.question = [{}]\n");
    let rows = page.lines().skip_while(|line| !line.starts_with("| Go to 12"));
    let recipes = rows.take_while(|line| line.starts_with('|')).map(|row| {
        match Vec::from_iter(row.split('`'))[..] {
            [_, list, _, entry, _] => format!("{list} = [{entry}]"),
            [_, line, _] => line.to_owned(),
            _ => panic!("{row}"),
        }
    });
    let boards = HashSet::<_>::from_iter(recipes.map(|line| rules(&format!("{plain}{line}"))));
    assert!(boards.len() == 19 && !boards.contains(&rules(plain)));
}

#[test]
fn every_edition_is_described() {
    let page = page("editions.md");
    Rules::editions().for_each(|name| assert!(page.contains(&format!("## {name}\n")), "{name}"));
}

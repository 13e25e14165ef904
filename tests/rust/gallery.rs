//! The manual's pictures are those that the library draws, and the gallery shows every board.

use std::{env, fs};

use goose_core::Rules;

use crate::data;

/// Holds `docs/images/NAME.svg` to a drawing.
pub fn assert_current(name: &str, drawn: &str) {
    let path = data::path(&format!("../../docs/images/{name}.svg"));
    if env::var_os("GOOSE_WRITE_PICTURES").is_some() {
        fs::write(&path, drawn).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap_or_default().lines().eq(drawn.lines()),
        "{name}.svg is stale: run `GOOSE_WRITE_PICTURES=1 cargo test -p goose-tests pictures`"
    );
}

#[test]
fn every_board_is_listed_with_its_comments_and_the_pictures_are_current() {
    let page = fs::read_to_string(data::path("../../docs/gallery.md")).unwrap();
    assert_eq!(page.matches("\n## ").count(), data::gallery().len());
    for file in data::gallery() {
        let (name, rules) =
            (file.file_stem().unwrap().to_str().unwrap(), Rules::load(&file).unwrap());
        assert_current(name, &rules.to_svg());
        let section = page.split("\n## ").find(|section| section.starts_with(rules.name()));
        let section = section.unwrap_or_else(|| panic!("docs/gallery.md lacks {name}"));
        let text = fs::read_to_string(&file).unwrap();
        let links = [format!("(images/{name}.svg)"), format!("(../examples/boards/{name}.toml)")];
        let comments = text.lines().map_while(|line| line.strip_prefix("# "));
        for expected in comments.chain(links.iter().map(String::as_str)) {
            assert!(section.contains(expected), "docs/gallery.md lacks: {expected}");
        }
    }
}

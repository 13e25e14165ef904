//! Each smaller limit: what just fits is played to its last item, and one more is refused.

use goose_core::{Card, Entry, Game, Pattern, Roll, RollRule, Rules, RulesBuilder, Setup};

use super::throw;

#[track_caller]
fn assert_refused(builder: RulesBuilder, message: &str) {
    let error = builder.build().unwrap_err();
    assert_eq!(error.to_string(), format!("{message} without the alloc feature"));
}

fn game_from(builder: RulesBuilder, square: u32) -> Game {
    Game::with_setup(builder.build().unwrap(), Setup::new(2).positions([square, 0])).unwrap()
}

fn totals(last: u32) -> Vec<Pattern> {
    (1..=last).map(Pattern::total).collect()
}

#[test]
fn there_is_room_for_64_openings() {
    let builder = || Rules::builder(100).dice(2, 12);
    let rolls: Vec<Roll> =
        builder().build().unwrap().dice().rolls().map(|(roll, _)| roll).collect();
    let openings: Vec<_> = rolls.iter().map(Roll::faces).zip(1..).collect();

    let game = Game::new(builder().openings(&openings[..64]).build().unwrap(), 2).unwrap();
    for (&roll, to) in rolls.iter().zip(1..=64) {
        let mut game = game.clone();
        game.apply(roll).unwrap();
        assert_eq!(game.positions(), [to, 0]);
    }
    assert_refused(
        builder().openings(&openings[..65]),
        "openings: there can be at most 64 openings",
    );
}

#[test]
fn there_is_room_for_8_entries_of_rolls() {
    let rolls: Vec<_> = (1..=9).map(|from| RollRule::new().from(from).to(30 + from)).collect();
    let mut game = game_from(Rules::builder(63).rolls(&rolls[..8]), 8);
    assert_eq!(Vec::from_iter(game.rules().rolls()), rolls[..8]);
    throw(&mut game, &[1, 2]);
    assert_eq!(game.positions(), [38, 0]);
    let message = "9th entry: rolls: there can be at most 8 entries";
    assert_refused(Rules::builder(63).rolls(&rolls), message);
}

#[test]
fn there_is_room_for_40_patterns_in_all_rolls() {
    let totals = totals(20);
    let on = |from, last| RollRule::new().from(from).on(&totals[..last]).to(40 + from);
    let builder = |last| Rules::builder(63).dice(1, 20).rolls(&[on(1, 20), on(2, 5), on(3, last)]);
    for (face, end) in [(15, 43), (16, 19)] {
        let mut game = game_from(builder(15), 3);
        throw(&mut game, &[face]);
        assert_eq!(game.positions(), [end, 0]);
    }
    assert_refused(builder(16), "3rd entry: rolls: there can be at most 40 patterns");
}

#[test]
fn there_is_room_for_12_patterns_in_all_needs() {
    let needs = |at, last| Entry::at(at).needs(&totals(last));
    let builder = || Rules::builder(63).dice(1, 20);
    for (full, last) in [
        (builder().square(needs(9, 12)), 12),
        (builder().square(needs(9, 5)).square(needs(4, 7)), 5),
    ] {
        let mut game = game_from(full, 9);
        assert_eq!(throw(&mut game.clone(), &[last + 1]), ["rolled", "try_failed"]);
        throw(&mut game, &[last]);
        assert_eq!(game.positions(), [9 + last, 0]);
    }
    let message = "square 9: needs: there can be at most 12 patterns in all";
    assert_refused(builder().square(needs(9, 13)), message);
    assert_refused(builder().square(needs(4, 7)).square(needs(9, 6)), message);
}

#[test]
fn patterns_that_are_replaced_or_cleared_give_their_room_back() {
    let needs = |at| Entry::at(at).needs(&totals(12));
    let full = Rules::builder(63).dice(1, 20).square(needs(9)).build().unwrap();
    assert_eq!(full.amend().square(needs(9)).build().unwrap(), full);
    for cleared in [full.amend().square(Entry::at(9).clear()), full.amend().geese([9])] {
        let moved = cleared.square(needs(4)).build().unwrap();
        assert_eq!([4, 9].map(|at| moved.square(at).unwrap().needs.len()), [12, 0]);
    }
}

#[test]
fn there_is_room_for_3_decks() {
    let cards = [1, 2, 3, 4].map(|by| [Card::new().by(by)]);
    let decks: Vec<_> =
        ["a", "b", "c", "d"].into_iter().zip(cards.iter().map(|c| &c[..])).collect();
    let mut game =
        game_from(Rules::builder(63).decks(&decks[..3]).square(Entry::at(5).deck("c")), 0);
    throw(&mut game, &[2, 3]);
    game.pick(0).unwrap();
    assert_eq!(game.positions(), [8, 0]);
    let message = "deck \"d\": decks: there can be at most 3 decks";
    assert_refused(Rules::builder(63).decks(&decks), message);
}

#[test]
fn three_decks_can_give_way_to_three_others() {
    let with_decks = |builder: RulesBuilder, names: [&str; 3]| {
        let entries = (1..).zip(names).map(|(at, name)| Entry::at(at).deck(name));
        let card = [Card::new()];
        entries.fold(builder, RulesBuilder::square).decks(&names.map(|name| (name, &card[..])))
    };
    let old = with_decks(Rules::builder(63), ["a", "b", "c"]).build().unwrap();
    let new = with_decks(old.amend(), ["z", "x", "y"]);
    let message = "square 4: deck: there can be at most 3 decks";
    assert_refused(new.clone().square(Entry::at(4).deck("w")), message);
    let new = new.build().unwrap();
    assert!(new.squares().map(|square| square.deck).eq(["z", "x", "y"].map(Some)));
}

#[test]
fn there_is_room_for_16_cards_in_all() {
    let cards: Vec<_> = (1..=17).map(|by| Card::new().by(by)).collect();
    let builder = |last| {
        let decks = [("a", &cards[..6]), ("b", &cards[6..last])];
        Rules::builder(63).decks(&decks).square(Entry::at(5).deck("b"))
    };
    let mut game = game_from(builder(16), 0);
    throw(&mut game, &[2, 3]);
    game.pick(9).unwrap();
    assert_eq!(game.positions(), [21, 0]);
    assert_refused(builder(17), "deck \"b\": decks: there can be at most 16 cards in all");
}

#[test]
fn there_is_room_for_12_bytes_in_the_name_of_a_deck() {
    let deck = |name| Rules::builder(63).decks(&[(name, &[Card::new()])]);
    for (fits, too_long) in [("twelve bytes", "twelve bytes!"), ("вопрос", "вопрос?")] {
        let mut game = game_from(deck(fits).square(Entry::at(5).deck(fits)), 0);
        throw(&mut game, &[2, 3]);
        assert_eq!(game.deck().unwrap().name(), fits);

        assert_refused(deck(too_long), &format!("deck {fits:?}: decks: is longer than 12 bytes"));
        // It must not pass for the deck whose name it begins with.
        let entry = Entry::at(5).deck(too_long);
        assert_refused(deck(fits).square(entry), "square 5: deck: is longer than 12 bytes");
    }
}

#[test]
fn a_card_keeps_all_but_its_label() {
    let card = Card::new().by(-255).skip(100).hold(true).weight(1000).fee(1_000_000);
    let rules = Rules::builder(63).decks(&[("a", &[card.label("Longer than any name")])]);
    assert!(rules.build().unwrap().decks().next().unwrap().cards().eq([card]));
}

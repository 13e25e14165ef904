//! Small programs whose stack `stack.c` measures. Each says whether it did all that it should.

use core::{fmt::Write, hint::black_box};

use goose_core::{Action, Event, Game, Rules, Setup, seeded_rng};

use crate::{Length, boards};

const _: () = assert!(size_of::<Game>() <= 4096);

#[unsafe(no_mangle)]
pub extern "C" fn game_size() -> usize {
    size_of::<Game>()
}

/// Plays to the end, and hands over every event. Inlined, it is the loop of the manual's samples.
#[inline(always)]
fn follow(game: &mut Game, mut show: impl FnMut(&Game, Event)) -> bool {
    let mut rng = seeded_rng(black_box(7));
    while game.to_move().is_some() {
        let events = match game.deck() {
            Some(deck) => game.pick(deck.draw(&mut rng)),
            None => game.apply(game.dice().roll(&mut rng)),
        };
        events.unwrap().for_each(|event| show(game, event));
    }
    game.throws() > 0
}

#[inline(always)]
fn play_out(game: &mut Game) -> bool {
    follow(game, |_, event| _ = black_box(event))
}

#[unsafe(no_mangle)]
pub extern "C" fn play_classic() -> bool {
    let mut game = Game::new(Rules::classic(), black_box(4)).unwrap();
    play_out(&mut game)
}

#[unsafe(no_mangle)]
pub extern "C" fn play_every_edition() -> bool {
    Rules::editions().all(|name| {
        let rules = Rules::edition(black_box(name)).unwrap();
        let mut game = Game::new(rules, black_box(4)).unwrap();
        play_out(&mut game)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn host_every_edition() -> bool {
    Rules::editions().all(|name| {
        let rules = Rules::edition(black_box(name)).unwrap();
        let mut game = Game::with_setup(rules, black_box(Setup::new(4).play_on(true))).unwrap();
        game.act(1, black_box(Action::new().to(31).lands(true))).unwrap();
        game.pass_turn().unwrap();
        game.leave(2).unwrap();
        play_out(&mut game) && game.standings().last().is_some_and(|last| last.seat == 2)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn narrate_every_edition() -> bool {
    Rules::editions().all(|name| {
        let rules = Rules::edition(black_box(name)).unwrap();
        let mut game = Game::new(rules, black_box(4)).unwrap();
        follow(&mut game, |game, event| {
            write!(black_box(Length(0)), "{}", game.narrator().teach(true).tell(event)).unwrap();
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn play_from_a_snapshot() -> bool {
    let game = Game::new(Rules::classic(), black_box(4)).unwrap();
    let mut copy = Game::from_snapshot(black_box(game.snapshot())).unwrap();
    play_out(&mut copy)
}

#[unsafe(no_mangle)]
pub extern "C" fn play_a_built_board() -> bool {
    let mut game = Game::new(boards::every_mechanism(), black_box(4)).unwrap();
    play_out(&mut game)
}

//! The events are a full account of a game, in a fixed order.

use std::collections::BTreeSet;

use goose_core::{Event, Game, MoveCause, PaymentCause, Rules, Seat, Square, Status, Tokens};

use crate::play::{apply, game_at, next_roll, on_many_boards, rules};

/// What a user interface that knows no rule keeps, from the events alone.
#[derive(Debug, PartialEq)]
struct Ledger {
    positions: Vec<Square>,
    /// Whether each piece is held, and the turns that it has left to miss.
    waits: Vec<(bool, Option<u32>)>,
    balances: Vec<Tokens>,
    pool: Tokens,
    throws: u64,
    turns: u64,
    status: Status,
    winner: Option<Seat>,
}

const FREE: (bool, Option<u32>) = (false, None);

impl Ledger {
    fn blank(players: usize, start: Square) -> Self {
        Self {
            positions: vec![start; players],
            waits: vec![FREE; players],
            balances: vec![0; players],
            pool: 0,
            throws: 0,
            turns: 0,
            status: Status::Playing,
            winner: None,
        }
    }

    fn of(game: &Game) -> Self {
        Self {
            positions: game.positions().to_vec(),
            waits: game.waits().iter().map(|wait| (wait.is_held(), wait.turns())).collect(),
            balances: game.balances().to_vec(),
            pool: game.pool(),
            throws: game.throws(),
            turns: game.turns(),
            status: game.status(),
            winner: game.winner(),
        }
    }

    fn read_throw(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.read(event));
        let has = |kind| events.iter().any(|event| event.kind() == kind);
        let raced = has("moved") || has("blocked") || has("overshot");
        self.turns += u64::from(raced && !has("throws_again"));
    }

    fn read(&mut self, event: Event) {
        assert_eq!(self.status, Status::Playing, "{event:?} follows the end");
        let seat = event.seat();
        match event {
            Event::PoolCarried { pool, .. } => self.pool += pool,
            Event::Rolled { .. } => self.throws += 1,
            Event::Moved { from, to, .. } => {
                assert_eq!(self.positions[seat], from);
                assert_ne!(from, to);
                self.positions[seat] = to;
            }
            Event::Blocked { square, by, .. } => assert_eq!(self.positions[by], square),
            Event::Overshot { square, .. } => assert_eq!(self.positions[seat], square),
            Event::MustWait { square, turns, .. } => self.wait(seat, square, (false, Some(turns))),
            Event::Held { square, turns, .. } => self.wait(seat, square, (true, turns)),
            Event::MissedTurns { turns, .. } => {
                assert!(turns > 0 && self.waits[seat] != FREE);
                self.turns += u64::from(turns);
                self.waits[seat].1 = self.waits[seat].1.map(|left| left - turns);
            }
            Event::Freed { .. } => assert_ne!(std::mem::replace(&mut self.waits[seat], FREE), FREE),
            Event::Paid { amount, .. } => {
                assert!(amount > 0);
                self.balances[seat] -= amount;
                self.pool += amount;
            }
            Event::Won { pool, .. } => {
                self.balances[seat] += pool;
                self.pool -= pool;
                (self.status, self.winner) = (Status::Won, Some(seat));
            }
            Event::Draw { pool, .. } => {
                assert_eq!(self.pool, pool);
                self.status = Status::Draw;
            }
            _ => {}
        }
    }

    fn wait(&mut self, seat: Seat, square: Square, wait: (bool, Option<u32>)) {
        assert_eq!((self.positions[seat], self.waits[seat]), (square, FREE));
        self.waits[seat] = wait;
    }
}

#[test]
fn events_alone_rebuild_the_game() {
    let mut kinds = BTreeSet::new();
    on_many_boards(1, 1500, |rules, setup, rng| {
        let mut game = Game::with_setup(rules, setup).unwrap();
        let mut ledger = Ledger::blank(game.players(), game.rules().start());
        game.setup_events().for_each(|event| ledger.read(event));
        kinds.extend(game.setup_events().map(|event| event.kind()));
        assert_eq!(ledger, Ledger::of(&game));
        while let Some(roll) = next_roll(&game, rng) {
            let events: Vec<_> = game.apply(roll).unwrap().collect();
            ledger.read_throw(&events);
            assert_eq!(ledger, Ledger::of(&game), "{events:?}\n{}", game.rules().to_toml());
            kinds.extend(events.iter().map(Event::kind));
        }
    });
    assert_eq!(kinds.len(), 15, "some kind of event never came up: {kinds:?}");
}

/// Where an event stands among those of its throw.
fn rank(event: Event, previous: Event) -> u32 {
    match event {
        Event::Rolled { .. } => 0,
        Event::RollOffTied { .. } | Event::RollOffWon { .. } | Event::Blocked { .. } => 1,
        Event::Moved { cause: MoveCause::Throw | MoveCause::Opening, .. } => 2,
        Event::Moved { cause: MoveCause::Goose | MoveCause::Bounce, .. } => 3,
        Event::Overshot { .. } | Event::Moved { cause: MoveCause::Jump, .. } => 4,
        Event::Won { .. } | Event::MustWait { .. } | Event::Held { .. } => 5,
        Event::Moved { cause: MoveCause::Swap, .. } => 6,
        Event::Paid { cause: PaymentCause::Displaced, .. } => 7,
        Event::Paid { cause: PaymentCause::Mover, .. } => 8,
        Event::Paid { cause: PaymentCause::Fee, .. } => 9,
        Event::ThrowsAgain { .. } | Event::MissedTurns { .. } | Event::Draw { .. } => 10,
        Event::Freed { seat, .. } if seat == previous.seat() => rank(previous, previous),
        _ => panic!("{event:?} cannot follow {previous:?}"),
    }
}

#[test]
fn events_come_in_their_order() {
    on_many_boards(2, 600, |rules, setup, rng| {
        let mut game = Game::with_setup(rules, setup).unwrap();
        while let Some(thrown) = next_roll(&game, rng) {
            let (mover, players) = (game.to_move().unwrap(), game.players());
            let events: Vec<_> = game.apply(thrown).unwrap().collect();
            assert!(
                matches!(events[0], Event::Rolled { seat, roll, .. } if (seat, roll) == (mover, thrown))
            );
            assert!(events.windows(2).map(|pair| rank(pair[1], pair[0])).is_sorted(), "{events:?}");

            let missed = events.iter().filter(|event| event.kind() == "missed_turns");
            let after_mover = missed.map(|event| (event.seat() + players - mover - 1) % players);
            assert!(after_mover.is_sorted_by(|a, b| a < b), "{events:?}");
        }
    });
}

fn outline(events: &[Event]) -> String {
    let step = |event: &Event| match event {
        Event::Moved { seat, from, to, cause, .. } => format!("{seat} {cause} {from}-{to}"),
        Event::Paid { seat, amount, cause, .. } => format!("{seat} pays {amount} {cause}"),
        _ => format!("{} {}", event.seat(), event.kind()),
    };
    events[1..].iter().map(step).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_bounce_a_goose_and_a_rescue_are_told_step_by_step() {
    let rules = Rules::classic().amend().fee(2).displaced(3).mover(4).build().unwrap();
    let mut game = game_at(rules, &[49, 60]);
    apply(&mut game, &[1, 2]);
    assert_eq!(
        outline(&apply(&mut game, &[3, 4])),
        "1 throw 60-63, 1 bounce 63-59, 1 goose 59-52, 1 held, 0 swap 52-60, 0 freed, \
         0 pays 3 displaced, 1 pays 4 mover, 1 pays 2 fee"
    );
}

#[test]
fn a_chain_that_would_overshoot_rests_on_its_goose() {
    let rules = rules("finish = 10\ndice = { count = 1 }\novershoot = 'stay'\ngeese = [4, 8]");
    let mut game = game_at(rules, &[0, 9]);
    assert_eq!(outline(&apply(&mut game, &[4])), "0 throw 0-4, 0 goose 4-8, 0 overshot");
    assert_eq!(outline(&apply(&mut game, &[2])), "1 overshot");
}

#[test]
fn a_jump_to_the_finish_begins_no_wait() {
    let mut game =
        game_at(rules("finish = 20\nsquares = [{ at = 3, to = 20, hold = true }]"), &[0, 0]);
    assert_eq!(outline(&apply(&mut game, &[1, 2])), "0 throw 0-3, 0 jump 3-20, 0 won");
    assert!(game.waits()[0].is_free());
}

#[test]
fn the_longest_chains_are_told_in_full() {
    let geese = Rules::builder(255).dice(1, 2).geese(1..255).build().unwrap();
    let mut game = game_at(geese, &[0, 0]);

    // 255 steps of two, one of which is told in two parts because it bounces.
    let there_and_back = apply(&mut game, &[2]);
    assert_eq!((there_and_back.len(), game.positions()), (1 + 256, &[0, 0][..]));

    let home = apply(&mut game, &[1]);
    assert_eq!((home.len(), game.winner()), (1 + 255 + 1, Some(1)));
}

#[test]
fn the_longest_wait_is_807_missed_turns() {
    let wells: String =
        (0..7).map(|seat| format!("{{ at = {}1, hold = true }},", seat + 1)).collect();
    let file = format!(
        "finish = 99\nmax_players = 8\ndice.count = 1\nsquares = [{wells} {{ at = 81, skip = 100 }}]"
    );
    let mut game = game_at(rules(&file), &[10, 20, 30, 40, 50, 60, 70, 80]);
    (0..7).for_each(|_| drop(apply(&mut game, &[1])));
    let last = apply(&mut game, &[1]);
    let missed = last.iter().filter_map(|event| match event {
        Event::MissedTurns { turns, .. } => Some(*turns),
        _ => None,
    });
    assert_eq!(missed.collect::<Vec<_>>(), [101, 101, 101, 101, 101, 101, 101, 100]);
    assert_eq!((game.to_move(), game.turns()), (Some(7), 8 + 807));
}

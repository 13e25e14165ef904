//! Any sequence of C calls, with any arguments that the header allows: each returns a code with a
//! message, a failure changes nothing, and no call writes past its buffer.

#![no_main]

use std::{
    ffi::{CStr, CString, c_char},
    mem::MaybeUninit,
    ptr,
};

use goose::*;
use libfuzzer_sys::arbitrary::{self, Arbitrary};

#[derive(Arbitrary, Debug)]
enum Call {
    Edition(u8),
    Toml(Vec<u8>),
    Amend(u8, u8, i8),
    Board(i8, Room),
    ParseSquare(CString),
    Setup(i8),
    Name(i8, Vec<u8>),
    First(i8),
    RollOff(i32),
    Positions(Vec<i8>),
    Pool(i64),
    Game(i8),
    GameWithSetup,
    Seed(u64),
    Throw(u8),
    Apply(Vec<i32>),
    Dice(i8, i8),
    Preview(i8, i8),
    Undo,
    CloneGame,
    History(u8),
    Event(u8, u8, Room),
    Seat(i8, Room),
    Save(Room),
    /// Loads the game's own save with one byte replaced.
    Reload(Option<(u16, u8)>),
    Svg(i32, CString, CString, Option<Vec<f64>>),
    Odds(f64, u8),
    Simulate(i8, u8, u8, f64),
    Free(u8),
}

/// The capacity of a buffer, and which of its pointers are NULL.
#[derive(Arbitrary, Clone, Copy, Debug)]
enum Room {
    Capacity(u16),
    Small(u8),
    NoBuffer(bool),
    NoLength,
}

/// `None` is passed as NULL.
#[derive(Default)]
struct Handles {
    rules: Option<Box<goose_rules>>,
    setup: Option<Box<goose_setup>>,
    game: Option<Box<goose_game>>,
    events: Option<Box<goose_events>>,
}

type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

fn succeeds(code: i32) -> bool {
    assert!((GOOSE_OK..GOOSE_ERROR_PANIC).contains(&code));
    assert!(code == GOOSE_OK || !unsafe { CStr::from_ptr(goose_last_error()) }.is_empty());
    code == GOOSE_OK
}

fn output<T>(call: impl FnOnce(Out<T>) -> i32) -> Option<T> {
    let mut out = MaybeUninit::uninit();
    succeeds(call(Some(&mut out))).then(|| unsafe { out.assume_init() })
}

fn replace<T>(handle: &mut Option<T>, call: impl FnOnce(Out<T>) -> i32) {
    *handle = output(call).or(handle.take());
}

fn text(room: Room, call: impl FnOnce(*mut c_char, usize, Out<usize>) -> i32) -> Option<Vec<u8>> {
    const UNWRITTEN: u8 = 0xFF;
    let capacity = match room {
        Room::Capacity(capacity) => capacity.into(),
        Room::Small(capacity) => usize::from(capacity % 16),
        Room::NoBuffer(claims_room) => claims_room.into(),
        Room::NoLength => 100,
    };
    let (mut buffer, mut length) = (vec![UNWRITTEN; capacity + 8], MaybeUninit::new(0));
    let given = !matches!(room, Room::NoBuffer(_));
    let start = if given { buffer.as_mut_ptr().cast() } else { ptr::null_mut() };
    let code = call(start, capacity, (!matches!(room, Room::NoLength)).then_some(&mut length));
    let length = unsafe { length.assume_init() };
    assert!(code != GOOSE_ERROR_BUFFER_TOO_SMALL || length >= capacity);
    let written = if succeeds(code) && given { length + 1 } else { 0 };
    assert!(written <= capacity && buffer[written..].iter().all(|&byte| byte == UNWRITTEN));
    assert!(std::str::from_utf8(&buffer[..written]).is_ok());
    buffer[..written].split_last().map(|(&last, text)| {
        assert_eq!(last, 0);
        text.to_vec()
    })
}

fn save(game: Option<&goose_game>, room: Room) -> Option<Vec<u8>> {
    text(room, |start, room, length| unsafe { goose_game_to_json(game, start, room, length) })
}

const AMPLE: Room = Room::Capacity(20_000);

impl Handles {
    fn change_setup(&mut self, call: impl FnOnce(Option<&mut goose_setup>) -> i32) {
        let before = format!("{:?}", self.setup);
        assert!(succeeds(call(self.setup.as_deref_mut())) || before == format!("{:?}", self.setup));
    }

    fn change_game(&mut self, call: impl FnOnce(Option<&mut goose_game>) -> i32) {
        let before = save(self.game.as_deref(), AMPLE);
        let changed = succeeds(call(self.game.as_deref_mut()));
        assert!(changed || before == save(self.game.as_deref(), AMPLE));
    }

    fn load_rules(&mut self, toml: &[u8]) {
        replace(&mut self.rules, |out| unsafe {
            goose_rules_from_toml(toml.as_ptr().cast(), toml.len(), out)
        });
    }

    fn apply(&mut self, faces: &[i32]) {
        self.change_game(|game| unsafe {
            goose_game_apply(game, faces.as_ptr(), faces.len(), None)
        });
    }

    fn make(&mut self, call: Call) {
        let (rules, game) = (self.rules.as_deref(), self.game.as_deref());
        match call {
            Call::Edition(index) => unsafe {
                let index = usize::from(index % 8);
                let name = text(AMPLE, |b, c, l| goose_edition_name(index, b, c, l));
                let name = CString::new(name.unwrap_or_default()).unwrap();
                replace(&mut self.rules, |out| goose_rules_edition(name.as_ptr(), out));
            },
            Call::Toml(toml) => self.load_rules(&toml),
            Call::Amend(finish, kind, amount) => {
                let collision = ["swap", "block", "share"][usize::from(kind % 3)];
                let overshoot = ["bounce", "stay", "win"][usize::from(kind / 3 % 3)];
                let effect = ["hold = true", "skip = 9", "again = true", "to = 0"];
                let toml = format!(
                    "finish = {finish}\ncollision = '{collision}'\novershoot = '{overshoot}'\n\
                     min_players = 1\nmax_players = 8\ndice = {{ count = {} }}\n\
                     stakes = {{ ante = {amount} }}\nsquares = [{{ at = 3, {} }}]",
                    1 + kind / 128,
                    effect[usize::from(kind / 9 % 4)],
                );
                self.load_rules(toml.as_bytes());
            }
            Call::Board(at, room) => unsafe {
                let at = at.into();
                output(|out| goose_rules_get_info(rules, out));
                output(|out| goose_rules_square(rules, at, out));
                text(room, |b, c, l| goose_rules_label(rules, at, b, c, l));
                text(room, |b, c, l| goose_rules_format_square(rules, at, b, c, l));
                text(room, |b, c, l| goose_rules_name(rules, b, c, l));
                text(room, |b, c, l| goose_rules_to_toml(rules, b, c, l));
                output(|out| goose_rules_rolls(rules, ptr::null_mut(), 0, out));
                output(|out| goose_rules_openings(rules, ptr::null_mut(), 0, out));
                let layout = output(|out| goose_rules_layout(rules, out));
                output(|out| goose_layout_center(layout.as_deref(), at, out));
                output(|out| goose_layout_outline(layout.as_deref(), at, ptr::null_mut(), 0, out));
            },
            Call::ParseSquare(numeral) => unsafe {
                output(|out| goose_rules_parse_square(rules, numeral.as_ptr(), out));
            },
            Call::Setup(players) => {
                replace(&mut self.setup, |out| goose_setup_new(players.into(), out));
            }
            Call::Name(seat, name) => self.change_setup(|setup| unsafe {
                goose_setup_set_name(setup, seat.into(), name.as_ptr().cast(), name.len())
            }),
            Call::First(seat) => self.change_setup(|it| goose_setup_set_first(it, seat.into())),
            Call::RollOff(wanted) => self.change_setup(|it| goose_setup_set_roll_off(it, wanted)),
            Call::Positions(squares) => self.change_setup(|setup| unsafe {
                let squares: Vec<_> = squares.into_iter().map(i32::from).collect();
                goose_setup_set_positions(setup, squares.as_ptr(), squares.len())
            }),
            Call::Pool(pool) => self.change_setup(|setup| goose_setup_set_pool(setup, pool)),
            Call::Game(players) => {
                replace(&mut self.game, |out| goose_game_new(rules, players.into(), out));
            }
            Call::GameWithSetup => {
                let setup = self.setup.as_deref();
                replace(&mut self.game, |out| goose_game_with_setup(rules, setup, out));
            }
            Call::Seed(seed) => self.change_game(|game| goose_game_set_seed(game, seed)),
            Call::Throw(times) => {
                for _ in 0..times {
                    replace(&mut self.events, |out| {
                        goose_game_throw(self.game.as_deref_mut(), out)
                    });
                }
            }
            Call::Apply(faces) => self.apply(&faces),
            Call::Dice(one, other) => self.apply(&[one % 8, other % 8].map(i32::from)),
            Call::Preview(one, other) => replace(&mut self.events, |out| unsafe {
                goose_game_preview(game, [one % 8, other % 8].map(i32::from).as_ptr(), 2, out)
            }),
            Call::Undo => self.change_game(|game| goose_game_undo(game)),
            Call::CloneGame => self.game = output(|out| goose_game_clone(game, out)),
            Call::History(throw) => {
                replace(&mut self.events, |out| {
                    goose_game_events_of_throw(game, throw.into(), out)
                });
            }
            Call::Event(index, flags, room) => unsafe {
                let (events, index) = (self.events.as_deref(), usize::from(index % 16));
                let count = output(|out| goose_events_count(events, out)).unwrap_or(0);
                let event = output(|out| goose_events_get(events, index, out));
                assert_eq!(event.is_some_and(|event| event.kind > 0), index < count);
                text(room, |b, c, l| goose_events_tell(events, index, (flags % 3).into(), b, c, l));
            },
            Call::Seat(seat, room) => unsafe {
                let players = output(|out| goose_game_state(game, out)).map_or(0, |it| it.players);
                let info = output(|out| goose_game_seat(game, seat.into(), out));
                assert_eq!(info.is_some(), (0..players).contains(&seat.into()));
                text(room, |b, c, l| goose_game_name(game, seat.into(), b, c, l));
                replace(&mut self.rules, |out| goose_game_rules(game, out));
            },
            Call::Save(room) => drop(save(game, room)),
            Call::Reload(edit) => unsafe {
                let Some(mut json) = save(game, AMPLE) else { return };
                if let Some((place, byte)) = edit {
                    let place = usize::from(place) % json.len();
                    json[place] = byte;
                }
                let loaded =
                    output(|out| goose_game_from_json(json.as_ptr().cast(), json.len(), out));
                assert!(edit.is_some() || save(loaded.as_deref(), AMPLE) == Some(json));
                self.game = loaded.or(self.game.take());
            },
            Call::Svg(size, part, color, heat) => unsafe {
                let colors = [part.as_ptr(), color.as_ptr()];
                let options = goose_svg_options {
                    size,
                    teach: size % 2,
                    colors: colors.as_ptr(),
                    color_count: (!part.is_empty()).into(),
                    heat: heat.as_deref().map_or(ptr::null(), <[_]>::as_ptr),
                    heat_count: heat.as_ref().map_or(0, |heat| heat.len() as u64),
                    ..std::mem::zeroed()
                };
                output(|out| match game {
                    Some(_) => goose_game_to_svg(game, Some(&options), ptr::null_mut(), 0, out),
                    None => goose_rules_to_svg(rules, Some(&options), ptr::null_mut(), 0, out),
                });
            },
            // Their threads take other branches each time, which would steer the search by chance.
            Call::Odds(..) | Call::Simulate(..)
                if std::env::var_os("GOOSE_FUZZ_NO_THREADS").is_some() => {}
            Call::Odds(tolerance, throws) => unsafe {
                let (max_throws, memory_limit) = (u64::from(throws % 16) + 1, 4 << 20);
                let options = goose_odds_options { max_throws, memory_limit, ..std::mem::zeroed() };
                if let Some(odds) =
                    output(|out| goose_game_odds(game, tolerance, Some(&options), out))
                {
                    let sum = odds.win.iter().sum::<f64>() + odds.draw + odds.undecided;
                    assert!((sum - 1.0).abs() < 1e-9, "{odds:?}");
                }
            },
            Call::Simulate(players, games, throws, q) => unsafe {
                let options = goose_simulate_options {
                    max_throws: u64::from(throws) + 1,
                    landings: (throws % 2).into(),
                    drama: (throws % 3).into(),
                    ..std::mem::zeroed()
                };
                let played = output(|out| {
                    goose_simulate(rules, players.into(), games.into(), 0, Some(&options), out)
                });
                output(|out| goose_simulation_get_info(played.as_deref(), out));
                output(|out| goose_simulation_throws_quantile(played.as_deref(), q, out));
                output(|out| goose_simulation_tokens(played.as_deref(), ptr::null_mut(), 0, out));
            },
            Call::Free(which) => match which % 4 {
                0 => goose_rules_free(self.rules.take()),
                1 => goose_setup_free(self.setup.take()),
                2 => goose_game_free(self.game.take()),
                _ => goose_events_free(self.events.take()),
            },
        }
    }
}

libfuzzer_sys::fuzz_target!(|calls: Vec<Call>| {
    let mut handles = Handles::default();
    let opening = [Call::Edition(0), Call::Setup(2), Call::Game(2), Call::Seed(0)];
    for call in opening.into_iter().chain(calls).take(64) {
        handles.make(call);
    }
});

//! The class `Game`.

use goose_core::{Events, Input, RecordedGame, Seat, Square, Tokens};
use pyo3::{
    prelude::*,
    types::{PyDict, PyList, PyString, PyTuple, PyType},
};

use crate::{
    arguments::{self, Given, integer},
    dice::{self, Dice, Die},
    errors::{PlayError, Raise},
    event::{Event, Naming},
    language::Language,
    parts, pickle,
    record::SharedRecord,
    rules::Rules,
    setup,
    slices::{long_list, long_text},
    svg,
};

type EventList<'py> = PyResult<Bound<'py, PyList>>;
type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// A game in progress or at its end, with its own dice and its history.
///
/// rules      the Rules; the classic game if None
/// players    a count or a list of names; if None, one for each position, or else two
/// seed       0 to 2**64 - 1, for the dice of throw() and play(); if None, a fresh one
/// first      the seat that throws first, instead of seat 0
/// roll_off   whether every seat throws once, and the highest total begins
/// positions  the square on which each seat's piece begins
/// play_on    whether the others play on for their places once the winner has finished
/// pool       the tokens carried over from a drawn game
///
/// Seats are 0, 1, ... in the order of play. Whatever is refused raises PlayError
/// and changes nothing. Threads may share a game.
///
/// >>> game = Game(Rules.classic(), players=["Ada", "Bo"], seed=7)
/// >>> [event.kind for event in game.apply(6, 3)]
/// ['rolled', 'moved']
/// >>> game.positions, game.to_move
/// ([26, 0], 1)
#[pyclass(module = "game_of_the_goose", frozen)]
#[derive(Debug)]
pub struct Game {
    pub record: SharedRecord,
    naming: Py<Naming>,
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (
        rules = None, players = None, *,
        seed = None, first = None, roll_off = false, positions = None, play_on = false, pool = None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        rules: Given<'_, '_>,
        players: Given<'_, '_>,
        seed: Given<'_, '_>,
        first: Given<'_, '_>,
        roll_off: bool,
        positions: Given<'_, '_>,
        play_on: bool,
        pool: Given<'_, '_>,
    ) -> PyResult<Self> {
        let rules = rules.map_or_else(|| Ok(goose_core::Rules::classic()), Rules::argument)?;
        let mut setup =
            setup::seating(&rules, players, positions)?.roll_off(roll_off).play_on(play_on);
        if let Some(first) = first {
            setup = setup.first(integer::<_, PlayError>(first, "first")?);
        }
        if let Some(pool) = pool {
            setup = setup.pool(integer::<_, PlayError>(pool, "pool")?);
        }
        let record = RecordedGame::new(rules, setup).map_err(Raise::raise)?;
        Self::of(record.with_seed(setup::seed(seed)?))
    }

    /// Plays your dice for the player to move, and returns the events.
    ///
    /// Give the faces as apply(6, 3) or apply([6, 3]).
    #[pyo3(signature = (a = Die::ABSENT, b = Die::ABSENT, /, *more), text_signature = "($self, *roll)")]
    fn apply<'py>(
        &self,
        a: Die<'_, 'py>,
        b: Die<'_, 'py>,
        more: &Bound<'py, PyTuple>,
    ) -> EventList<'py> {
        let (py, roll) = (more.py(), dice::roll(a, b, more)?);
        self.play_input(py, 1, |record| record.apply(roll))
    }

    /// The events that apply() would return, without changing the game.
    #[pyo3(signature = (a = Die::ABSENT, b = Die::ABSENT, /, *more), text_signature = "($self, *roll)")]
    fn preview<'py>(
        &self,
        a: Die<'_, 'py>,
        b: Die<'_, 'py>,
        more: &Bound<'py, PyTuple>,
    ) -> EventList<'py> {
        let (py, roll) = (more.py(), dice::roll(a, b, more)?);
        self.play_input(py, 1, |record| record.game().preview(roll))
    }

    /// Throws the game's own dice, and returns the events.
    ///
    /// Throw n gets the seed's nth roll, so undoing or reloading changes no luck.
    fn throw<'py>(&self, py: Python<'py>) -> EventList<'py> {
        self.play_input(py, 1, RecordedGame::throw)
    }

    /// Plays the card that is due, and returns the events.
    ///
    /// Give its number in the deck, from 0, as a teacher judges an answer. For None,
    /// the game's own seed draws one by the weights.
    ///
    /// >>> answers = [{"label": "Right", "by": 2}, {"label": "Wrong", "back": True}]
    /// >>> game = Game(Rules(finish=40, squares=[{"at": 4, "deck": "q"}], decks={"q": answers}))
    /// >>> game.apply(3, 1)[-1].kind, game.deck
    /// ('card_due', 'q')
    /// >>> game.pick(0)[-1].to_square
    /// 6
    #[pyo3(signature = (card = None))]
    fn pick<'py>(&self, py: Python<'py>, card: Given<'_, '_>) -> EventList<'py> {
        let card = card.map(|card| integer::<usize, PlayError>(card, "card")).transpose()?;
        self.play_input(py, 0, |record| record.pick(card))
    }

    /// Throws the game's own dice to the end, or `max_throws` times, and draws the
    /// cards that fall due. Returns the status.
    ///
    /// Some boards never end, and the status is then still "playing". Ctrl-C stops
    /// it between two throws.
    #[pyo3(signature = (max_throws = 100_000))]
    fn play(
        &self,
        py: Python<'_>,
        #[pyo3(from_py_with = throw_limit)] max_throws: u128,
    ) -> PyResult<&'static str> {
        self.record.play(py, max_throws).map(goose_core::Status::as_str)
    }

    /// Takes back the last input and returns it: a roll, or a Card. None if there is none.
    fn undo<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let undone = self.record.with(|record| Some((record.undo_input()?, record.game().clone())));
        let Some((input, game)) = undone else { return Ok(None) };
        match input {
            Input::Roll(roll) => dice::faces(py, roll).map(|roll| Some(roll.into_any())),
            Input::Card(card) => {
                let card = game.deck().and_then(|deck| deck.cards().nth(card));
                card.map(|card| parts::card(py, card)).transpose()
            }
            _ => Ok(None),
        }
    }

    /// The Rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.naming.get().0.rules().clone())
    }

    /// How many players there are.
    #[getter]
    fn players(&self) -> usize {
        self.naming.get().0.players()
    }

    /// What each seat is called: its name, or else "Player 1" for seat 0 and so on.
    ///
    /// Seats that would be called alike have their numbers added, as in "Ada (2)".
    #[getter]
    fn names(&self) -> Vec<String> {
        (0..self.players())
            .map(|seat| self.naming.get().0.narrator().name(seat).to_string())
            .collect()
    }

    /// The seed of the game's own dice, given or fresh.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.record.with(|record| record.seed())
    }

    /// The Dice of the next throw. apply() refuses any other number of them.
    #[getter]
    fn dice(&self) -> Dice {
        Dice(self.record.state(goose_core::Game::dice))
    }

    /// The name of the deck from which a card is due, or None. See pick().
    #[getter]
    fn deck(&self) -> Option<String> {
        self.record.state(|game| game.deck().map(|deck| deck.name().into()))
    }

    /// The seat that throws next or takes a card, or None once the game is over.
    #[getter]
    fn to_move(&self) -> Option<Seat> {
        self.record.state(goose_core::Game::to_move)
    }

    /// Whether the next throw belongs to the roll-off, and so moves nothing.
    #[getter]
    fn in_roll_off(&self) -> bool {
        self.record.state(goose_core::Game::in_roll_off)
    }

    /// "playing", "won" or "draw".
    #[getter]
    fn status(&self) -> &'static str {
        self.record.state(goose_core::Game::status).as_str()
    }

    /// The seats that have reached the finish, in the order in which they did.
    #[getter]
    fn finishers(&self) -> Vec<Seat> {
        self.record.state(|game| game.finishers().collect())
    }

    /// The seat that has won, even while the others play on, or None.
    #[getter]
    fn winner(&self) -> Option<Seat> {
        self.record.state(goose_core::Game::winner)
    }

    /// Where each seat's piece stands.
    #[getter]
    fn positions(&self) -> Vec<Square> {
        self.record.state(|game| game.positions().to_vec())
    }

    /// Each seat's Wait.
    #[getter]
    fn waits<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        let waits = self.record.state(|game| game.waits().to_vec());
        waits.into_iter().map(|wait| parts::wait(py, wait)).collect()
    }

    /// What each seat has won less what it has paid. All are 0 without stakes.
    #[getter]
    fn balances(&self) -> Vec<Tokens> {
        self.record.state(|game| game.balances().to_vec())
    }

    /// The tokens that the winner will take. After a draw they stay.
    #[getter]
    fn pool(&self) -> Tokens {
        self.record.state(goose_core::Game::pool)
    }

    /// How many throws have been made, those of the roll-off included.
    #[getter]
    fn throws(&self) -> u64 {
        self.record.state(goose_core::Game::throws)
    }

    /// How many turns have ended, missed ones included. Throwing again is the same turn.
    #[getter]
    fn turns(&self) -> u64 {
        self.record.state(goose_core::Game::turns)
    }

    /// The faces of every throw so far.
    #[getter]
    fn rolls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        dice::roll_list(py, self.record.snapshot().rolls())
    }

    /// Every Event so far, those of the set-up first, as a new list.
    #[getter]
    fn events<'py>(&self, py: Python<'py>) -> EventList<'py> {
        self.event_list(py, self.record.snapshot().events())
    }

    /// The events that are about one seat.
    fn events_of_seat<'py>(&self, seat: &Bound<'py, PyAny>) -> EventList<'py> {
        let number = up_to(self.players() as u64 - 1, seat, "seat")?;
        self.event_list(seat.py(), self.record.snapshot().events_of_seat(number as Seat))
    }

    /// The events of one throw and its card. Throws count from 1, and 0 stands for the set-up.
    fn events_of_throw<'py>(&self, throw: &Bound<'py, PyAny>) -> EventList<'py> {
        let number = up_to(self.throws(), throw, "throw")?;
        let events = self.record.with(|record| record.events_of_throw(number));
        self.event_list(throw.py(), events.map(|event| (number, event)))
    }

    /// A copy of the game as it stood after a throw, or after the set-up for 0.
    fn game_after(&self, throw: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut record = self.record.snapshot();
        record.rewind(up_to(record.game().throws(), throw, "throw")?);
        // The rewound record still has room for all the later throws, and its clone does not.
        Self::of(record.clone())
    }

    /// The story so far, one sentence a line. The options are those of Event.tell().
    #[pyo3(signature = (*, teach = false, language = None))]
    fn narrate<'py>(&self, py: Python<'py>, teach: bool, language: Given<'_, '_>) -> Object<'py> {
        let language = Language::argument(language)?;
        let narrator = self.naming.get().0.narrator().language(&language).teach(teach);
        long_text(py, self.record.snapshot().events().map(|(_, event)| narrator.tell(event)))
    }

    /// The board with the pieces and the last throw, as a Picture: SVG text.
    ///
    /// The options are those of Rules.to_svg().
    #[pyo3(
        signature = (**options),
        text_signature = "($self, *, size=None, colors=None, legend=True, teach=False, heat=None, \
                          language=None, layout=None, title=None, pictures=None)"
    )]
    fn to_svg<'py>(&self, py: Python<'py>, options: Option<&Bound<'py, PyDict>>) -> Object<'py> {
        let options = svg::options(options)?;
        svg::wrap(py, "Picture", self.record.with(|record| record.to_svg_with(&options)))
    }

    fn _repr_svg_(&self) -> String {
        self.record.with(|record| record.to_svg())
    }

    /// A Replay: the game throw by throw, with play, pause, a slider and the narration.
    ///
    /// The options are those of Rules.to_svg(). A game of more than 10,000 throws
    /// raises ValueError.
    #[pyo3(
        signature = (**options),
        text_signature = "($self, *, size=None, colors=None, legend=True, teach=False, heat=None, \
                          language=None, layout=None, title=None, pictures=None)"
    )]
    fn replay<'py>(&self, py: Python<'py>, options: Option<&Bound<'py, PyDict>>) -> Object<'py> {
        let options = svg::options(options)?;
        let record = self.record.snapshot();
        svg::wrap(py, "Replay", py.detach(|| record.replay_html_with(&options)))
    }

    /// The exact Odds from the present state, waits included. The options are those of solve().
    ///
    /// >>> odds = Game(positions=[60, 3]).odds()
    /// >>> odds.win[0] > odds.win[1]
    /// True
    #[pyo3(
        signature = (**options),
        text_signature = "($self, *, tolerance=1e-9, max_throws=100000, memory_limit=4294967296, \
                          threads=None, progress=True)"
    )]
    fn odds<'py>(game: &Bound<'py, Self>, options: Option<&Bound<'py, PyDict>>) -> Object<'py> {
        game.py().import("game_of_the_goose._solve")?.call_method("odds", (game,), options)
    }

    /// Plots the odds after each throw so far with matplotlib, and returns the Axes.
    ///
    /// It draws on `ax`, or on a new figure. The other options are those of odds().
    #[pyo3(
        signature = (**options),
        text_signature = "($self, *, ax=None, tolerance=1e-4, max_throws=100000, \
                          memory_limit=4294967296, threads=None, progress=True)"
    )]
    fn plot_odds<'py>(
        game: &Bound<'py, Self>,
        options: Option<&Bound<'py, PyDict>>,
    ) -> Object<'py> {
        game.py().import("game_of_the_goose._solve")?.call_method("plot_odds", (game,), options)
    }

    /// Saves the rules, the set-up, the seed and up to 4,000,000 throws as JSON text.
    fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        let record = self.record.snapshot();
        py.detach(|| record.to_json()).map_err(Raise::raise)
    }

    /// Loads a game saved from Python, Rust or C, as a str or UTF-8 bytes, by replaying it.
    ///
    /// It goes on with the dice that the original would have thrown; a save without
    /// a seed gets a fresh one. Raises RulesError if its rules are not valid, and
    /// PlayError for any other fault.
    #[classmethod]
    fn from_json(class: &Bound<'_, PyType>, text: &Bound<'_, PyAny>) -> PyResult<Self> {
        let bytes = arguments::text_or_bytes::<PlayError>(text, "text")?;
        let record = class.py().detach(|| RecordedGame::from_json_bytes(bytes));
        let record = record.map_err(Raise::raise)?;
        Self::of(match record.seed() {
            Some(_) => record,
            None => record.with_seed(setup::seed(None)?),
        })
    }

    /// An independent game with the same history and the same dice to come.
    fn copy(&self) -> PyResult<Self> {
        Self::of(self.record.snapshot())
    }

    /// A copy with the same history and other dice to come: a seed's, or fresh for None.
    ///
    /// >>> game = Game(positions=[50, 55])
    /// >>> endings = [game.with_seed(seed).play() for seed in range(100)]
    /// >>> game.throws, "won" in endings
    /// (0, True)
    #[pyo3(signature = (seed))]
    fn with_seed(&self, seed: Given<'_, '_>) -> PyResult<Self> {
        let seed = setup::seed(seed)?;
        Self::of(self.record.snapshot().with_seed(seed))
    }

    fn __copy__(&self) -> PyResult<Self> {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.copy()
    }

    fn __eq__(&self, other: &Self) -> bool {
        // One lock at a time: `other` may be this game, or be comparing itself with it.
        let other = other.record.snapshot();
        self.record.with(|record| *record == other)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let game = self.record.state(Clone::clone);
        let seat = |seat| PyString::new(py, &game.narrator().name(seat).to_string()).repr();
        let standing = match (game.to_move(), game.winner()) {
            (Some(mover), _) => format!("{} to move", seat(mover)?),
            (_, Some(winner)) => format!("won by {}", seat(winner)?),
            _ => "a draw".into(),
        };
        let name = PyString::new(py, game.rules().name()).repr()?;
        let (throws, positions) = (game.throws(), game.positions());
        Ok(format!("<Game {name} throws={throws} positions={positions:?}: {standing}>"))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> pickle::Reduced<'py> {
        pickle::through::<Self>(py, "from_json", self.to_json(py)?)
    }
}

impl Game {
    fn of(record: RecordedGame) -> PyResult<Self> {
        let naming = Python::attach(|py| Py::new(py, Naming(record.game().clone())))?;
        Ok(Self { naming, record: SharedRecord::new(record) })
    }

    /// The events of an input, which is so many `throws`.
    #[inline]
    fn play_input<'py>(
        &self,
        py: Python<'py>,
        throws: u64,
        throw: impl FnOnce(&mut RecordedGame) -> Result<Events, goose_core::PlayError> + Send,
    ) -> EventList<'py> {
        let mut number = 0;
        let mut thrown = self.record.with(|record| {
            number = record.game().throws() + throws;
            throw(record)
        });
        let events = thrown.as_mut().map_err(|error| error.clone().raise())?;
        let list = PyList::empty(py);
        for event in events {
            list.append(Event::new(number, event, self.naming.bind(py)))?;
        }
        Ok(list)
    }

    fn event_list<'py>(
        &self,
        py: Python<'py>,
        events: impl Iterator<Item = (u64, goose_core::Event)>,
    ) -> EventList<'py> {
        long_list(py, events, |(throw, event)| Ok(Event::new(throw, event, self.naming.bind(py))))
    }
}

fn throw_limit(max_throws: &Bound<'_, PyAny>) -> PyResult<u128> {
    integer::<_, PlayError>(max_throws, "max_throws")
}

fn up_to(last: u64, number: &Bound<'_, PyAny>, what: &str) -> PyResult<u64> {
    match integer::<u64, PlayError>(number, what)? {
        number if number <= last => Ok(number),
        number => Err(PlayError::new_err(format!("there is no {what} {number}, only 0 to {last}"))),
    }
}

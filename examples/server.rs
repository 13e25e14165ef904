//! An authoritative server and its clients, in one process: `cargo run --example server`.
//!
//! Only JSON text passes between them, so any transport will do.

use std::{
    error::Error,
    io::{self, Write},
};

use goose_core::{Event, Game, Input, RecordedGame, Rules, Seat, Setup, seeded_rng};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Holds the real game. Clients ask it for things, and never say what the dice show.
struct Server {
    record: RecordedGame,
}

impl Server {
    /// What a client needs to join at any time: the present, without the history.
    fn welcome(&self) -> Result<String> {
        Ok(serde_json::to_string(self.record.game())?)
    }

    /// `seat` must come from the connection, never from what a client says.
    fn throw(&mut self, seat: Seat) -> Result<String> {
        let game = self.record.game();
        if game.to_move() != Some(seat) {
            return Err(format!("it is not {}'s turn", game.narrator().name(seat)).into());
        }
        // A seeded generator can be worked out from its rolls, so every throw gets a fresh seed.
        let mut rng = seeded_rng(getrandom::u64().map_err(|error| error.to_string())?);
        let input = match game.deck() {
            Some(deck) => Input::Card(deck.draw(&mut rng)),
            None => Input::Roll(game.dice().roll(&mut rng)),
        };
        self.play(input)
    }

    /// Plays an input, and gives the message for all clients.
    fn play(&mut self, input: Input) -> Result<String> {
        let events: Vec<Event> = self.record.apply_input(input)?.collect();
        Ok(serde_json::to_string(&(input, events))?)
    }
}

/// Keeps a copy of the game, to draw and narrate.
struct Client {
    game: Game,
}

impl Client {
    fn join(welcome: &str) -> Result<Self> {
        Ok(Self { game: serde_json::from_str(welcome)? })
    }

    /// Brings the copy up to date, and gives the sentences to show.
    fn receive(&mut self, message: &str) -> Result<Vec<String>> {
        let (input, events): (Input, Vec<Event>) = serde_json::from_str(message)?;
        self.game.apply_input(input)?;
        let narrator = self.game.narrator();
        Ok(events.into_iter().map(|event| narrator.tell(event).to_string()).collect())
    }
}

/// Sends a message to every client, and shows the first one's screen.
fn broadcast(clients: &mut [Client], message: &str) -> Result<()> {
    let screens = clients.iter_mut().map(|client| client.receive(message));
    for sentence in &screens.collect::<Result<Vec<_>>>()?[0] {
        writeln!(io::stdout(), "{sentence}")?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let mut out = io::stdout();
    let setup = Setup::named(["Ada", "Bo", "Cy"]);
    let mut server = Server { record: RecordedGame::new(Rules::classic(), setup)? };
    let mut clients = Vec::new();
    for _ in 0..3 {
        clients.push(Client::join(&server.welcome()?)?);
    }

    if let Err(refusal) = server.throw(1) {
        writeln!(out, "Refused: {refusal}.")?;
    }
    let message = server.throw(0)?;
    writeln!(out, "On the wire: {message}")?;
    broadcast(&mut clients, &message)?;

    // Cy's connection drops, and a spectator arrives.
    clients.pop();
    broadcast(&mut clients, &server.play(Input::Leave(2))?)?;
    clients.push(Client::join(&server.welcome()?)?);

    while let Some(seat) = clients[0].game.to_move() {
        broadcast(&mut clients, &server.throw(seat)?)?;
    }
    assert!(clients.iter().all(|client| client.game.snapshot() == server.record.game().snapshot()));
    Ok(())
}

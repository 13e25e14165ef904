// Plays and narrates a whole game: `Play.exe [EDITION | FILE.toml [SEED]]`.
//
//   cargo build --release -p goose-c
//   mcs -unsafe examples/engines/csharp/*.cs -out:target/Play.exe
//   LD_LIBRARY_PATH=target/release mono target/Play.exe
using System;
using System.IO;
using Goose;
using static Goose.Native;

static class Play
{
    static int Main(string[] args)
    {
        string board = args.Length > 0 ? args[0] : "classic";
        ulong seed = (ulong)DateTime.UtcNow.Ticks;
        if (args.Length > 1 && !ulong.TryParse(args[1], out seed))
        {
            Console.Error.WriteLine($"play: a seed is a whole number from 0 to 2^64 - 1, not \"{args[1]}\"");
            return 1;
        }
        try
        {
            using (var rules = board.EndsWith(".toml") ? Rules.FromToml(File.ReadAllText(board)) : Rules.Edition(board))
            using (var game = Game.Begin(rules, new[] { "Ada", "Bo", "Cy" }, rollOff: true))
            {
                game.SetSeed(seed);
                PlayOut(game);
            }
            return 0;
        }
        catch (Exception error) when (error is GooseException || error is IOException || error is UnauthorizedAccessException)
        {
            Console.Error.WriteLine($"play: {error.Message}");
            return 1;
        }
    }

    // Moves the pieces by the events alone, as a scene in Unity or Godot would.
    static void PlayOut(Game game)
    {
        var pieces = new int[game.State.players];
        for (int seat = 0; seat < pieces.Length; seat++) pieces[seat] = game.Seat(seat).position;

        Show(game.EventsOfThrow(0), pieces);
        while (game.State.status == GOOSE_STATUS_PLAYING) Show(game.Deck == null ? game.Throw() : game.Pick(), pieces);
        Console.WriteLine($"The pieces end on {string.Join(" ", pieces)} after {game.State.throws} throws.");
    }

    static void Show(Event[] events, int[] pieces)
    {
        foreach (Event happened in events)
        {
            Console.WriteLine(happened.Sentence);
            if (happened.Data.kind == GOOSE_EVENT_MOVED) pieces[happened.Data.seat] = happened.Data.to;
        }
    }
}

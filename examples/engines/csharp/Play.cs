// Plays and narrates a whole game through P/Invoke: `Play.exe [EDITION [SEED]]`.
//
//   cargo build --release -p goose-c
//   mcs examples/engines/csharp/*.cs -out:target/Play.exe
//   LD_LIBRARY_PATH=target/release mono target/Play.exe
using System;
using Goose;

static class Play
{
    static int Main(string[] args)
    {
        ulong seed = (ulong)DateTime.UtcNow.Ticks;
        if (args.Length > 1 && !ulong.TryParse(args[1], out seed))
        {
            Console.Error.WriteLine($"play: a seed is a whole number from 0 to 2^64 - 1, not \"{args[1]}\"");
            return 1;
        }
        try
        {
            using (var game = Game.Begin(args.Length > 0 ? args[0] : "classic", seed, "Ada", "Bo", "Cy"))
            {
                PlayOut(game);
            }
            return 0;
        }
        catch (GooseException error)
        {
            Console.Error.WriteLine($"play: {error.Message}");
            return 1;
        }
    }

    // Moves the pieces by the events alone, as a scene in Unity or Godot would.
    static void PlayOut(Game game)
    {
        var pieces = new int[game.State.Players];
        Action<Event, string> show = (happened, sentence) =>
        {
            Console.WriteLine(sentence);
            if (happened.Kind == EventKind.Moved) pieces[happened.Seat] = happened.To;
        };

        game.TellSetup(show);
        while (game.State.Status == Status.Playing) game.Throw(show);
        Console.WriteLine($"The pieces end on {string.Join(" ", pieces)} after {game.State.Throws} throws.");
    }
}

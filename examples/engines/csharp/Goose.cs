// The part of goose.h that Play.cs needs. In Unity or Godot, add this file to the project, put the
// shared library with its native plug-ins, and declare more functions in the same way.
using System;
using System.Runtime.InteropServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace Goose
{
    public enum Status { Playing = 1, Won, Draw }

    public enum EventKind
    {
        PoolCarried = 1, Rolled, RollOffTied, RollOffWon, Blocked, Moved, Overshot, Won,
        MustWait, Held, Paid, ThrowsAgain, MissedTurns, Freed, Draw,
    }

    // A struct's size never changes, so Size stands in for the fields that are left out.
    [StructLayout(LayoutKind.Sequential, Size = 128)]
    public struct Event
    {
        public EventKind Kind;
        public int Seat, Cause, From, To, Square, By, Turns, Total;
    }

    [StructLayout(LayoutKind.Sequential, Size = 128)]
    public struct State
    {
        public int Players;
        public Status Status;
        public int ToMove, Winner, InRollOff, HasSeed;
        public ulong Seed;
        public long Pool;
        public ulong Throws, Turns;
    }

    public sealed class GooseException : Exception
    {
        public readonly int Code;
        internal GooseException(int code, string message) : base(message) { Code = code; }
    }

    public sealed class Game : SafeHandleZeroOrMinusOneIsInvalid
    {
        Game() : base(true) { }
        protected override bool ReleaseHandle() { Native.goose_game_free(handle); return true; }

        // A game that opens with the roll-off.
        public static Game Begin(string edition, ulong seed, params string[] names)
        {
            IntPtr rules = IntPtr.Zero, setup = IntPtr.Zero;
            try
            {
                Check(Native.goose_rules_edition(edition, out rules));
                Check(Native.goose_setup_new(names.Length, out setup));
                for (int seat = 0; seat < names.Length; seat++)
                {
                    byte[] name = Encoding.UTF8.GetBytes(names[seat]);
                    Check(Native.goose_setup_set_name(setup, seat, name, (UIntPtr)name.Length));
                }
                Check(Native.goose_setup_set_roll_off(setup, 1));
                Check(Native.goose_game_with_setup(rules, setup, out Game game));
                Check(Native.goose_game_set_seed(game, seed));
                return game;
            }
            finally
            {
                Native.goose_setup_free(setup);
                Native.goose_rules_free(rules);
            }
        }

        public State State
        {
            get { Check(Native.goose_game_state(this, out State state)); return state; }
        }

        public void TellSetup(Action<Event, string> show)
        {
            Check(Native.goose_game_events_of_throw(this, 0, out IntPtr events));
            Tell(events, show);
        }

        public void Throw(Action<Event, string> show)
        {
            Check(Native.goose_game_throw(this, out IntPtr events));
            Tell(events, show);
        }

        static void Tell(IntPtr events, Action<Event, string> show)
        {
            try
            {
                Check(Native.goose_events_count(events, out UIntPtr count));
                for (var index = UIntPtr.Zero; index != count; index += 1)
                {
                    Check(Native.goose_events_get(events, index, out Event happened));
                    Check(Native.goose_events_tell(events, index, 0, null, UIntPtr.Zero, out UIntPtr length));
                    var sentence = new byte[(int)length + 1];
                    Check(Native.goose_events_tell(events, index, 0, sentence, length + 1, out length));
                    show(happened, Encoding.UTF8.GetString(sentence, 0, (int)length));
                }
            }
            finally
            {
                Native.goose_events_free(events);
            }
        }

        // The message belongs to the thread, so it is read at once, before any await.
        static void Check(int code)
        {
            if (code != 0) throw new GooseException(code, Marshal.PtrToStringUTF8(Native.goose_last_error()));
        }
    }

    static class Native
    {
        const string Library = "goose";
        const CallingConvention C = CallingConvention.Cdecl;

        // An IntPtr, because the marshaller would free a returned string.
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr goose_last_error();
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_rules_edition([MarshalAs(UnmanagedType.LPUTF8Str)] string name, out IntPtr rules);
        [DllImport(Library, CallingConvention = C)]
        public static extern void goose_rules_free(IntPtr rules);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_setup_new(int players, out IntPtr setup);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_setup_set_name(IntPtr setup, int seat, byte[] name, UIntPtr length);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_setup_set_roll_off(IntPtr setup, int rollOff);
        [DllImport(Library, CallingConvention = C)]
        public static extern void goose_setup_free(IntPtr setup);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_game_with_setup(IntPtr rules, IntPtr setup, out Game game);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_game_set_seed(Game game, ulong seed);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_game_state(Game game, out State state);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_game_throw(Game game, out IntPtr events);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_game_events_of_throw(Game game, ulong number, out IntPtr events);
        [DllImport(Library, CallingConvention = C)]
        public static extern void goose_game_free(IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_events_count(IntPtr events, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_events_get(IntPtr events, UIntPtr index, out Event happened);
        [DllImport(Library, CallingConvention = C)]
        public static extern int goose_events_tell(IntPtr events, UIntPtr index, uint flags, [Out] byte[] buffer, UIntPtr capacity, out UIntPtr length);
        [DllImport(Library, CallingConvention = C)]
        public static extern void goose_events_free(IntPtr events);
    }
}

// Generated from the tables in src/ by `cargo xtask generate`. Do not edit.

using System.Runtime.InteropServices;

// The reserved fields are only there for the layout.
#pragma warning disable 169

namespace Janggi
{
    public enum CheckRule
    {
        /// <summary>Check is only announced, so a general left exposed can be taken.</summary>
        Announced,
        /// <summary>No move may leave the mover in check, and checkmate ends the game.</summary>
        Enforced,
    }

    public enum BikjangRule
    {
        /// <summary>Facing generals are never bikjang.</summary>
        Off,
        /// <summary>Facing generals are always bikjang.</summary>
        Always,
        /// <summary>Bikjang while each side has under 30 points, or when a general made the facing by a capture.</summary>
        Association,
        /// <summary>Bikjang once a piece has been captured in this game.</summary>
        AfterCapture,
    }

    public enum TieBreak
    {
        /// <summary>An ending that names no loser is a draw.</summary>
        Draw,
        /// <summary>The side with more points wins such an ending, and Han adds 1.5.</summary>
        Points,
    }

    public enum PerpetualCheck
    {
        /// <summary>A perpetual check is a repetition like any other.</summary>
        Off,
        /// <summary>The side that gives a perpetual check loses.</summary>
        Loses,
        /// <summary>That side loses, unless each side has under 30 points.</summary>
        LosesUnlessUnder30,
    }

    public enum Claims
    {
        /// <summary>A repetition or a limit ends the game when a player claims it.</summary>
        OnClaim,
        /// <summary>A repetition or a limit ends the game at once.</summary>
        Automatic,
    }

    public enum RepeatBan
    {
        /// <summary>No move is refused as a repeat.</summary>
        Off,
        /// <summary>The move that would shuttle one piece to the same point for the third time is refused.</summary>
        Shuttle,
        /// <summary>While either side has 30 points or more, a move that has been played twice from the same position is refused, and a repeated position allows no claim.</summary>
        SameMove,
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Rules
    {
        /// <summary>Whether check is enforced. Where it is only announced, a general can be taken.</summary>
        public CheckRule Check;
        /// <summary>When generals that face each other on an open file are in bikjang.</summary>
        public BikjangRule Bikjang;
        /// <summary>What decides bikjang, two passes, repetition and the limits.</summary>
        public TieBreak TieBreak;
        /// <summary>Whether two passes in a row end the game.</summary>
        public bool TwoPasses { get { return twoPasses != 0; } set { twoPasses = value ? 1u : 0u; } }
        uint twoPasses;
        /// <summary>Whether the game passes for a side that has no board move, and is drawn when neither has. It cannot be combined with enforced check.</summary>
        public bool ForcedPass { get { return forcedPass != 0; } set { forcedPass = value ? 1u : 0u; } }
        uint forcedPass;
        /// <summary>The occurrence of a position, from 2 to 100, that allows a claim.</summary>
        public int Repetition;
        /// <summary>Whether a perpetual check loses. It needs `repetition`.</summary>
        public PerpetualCheck PerpetualCheck;
        /// <summary>Whether a side loses by shuttling one piece to the same point for the third time.</summary>
        public bool MoveRepetition { get { return moveRepetition != 0; } set { moveRepetition = value ? 1u : 0u; } }
        uint moveRepetition;
        /// <summary>The plies without a capture that allow a claim, counted on from the FEN's clock.</summary>
        public int QuietPlyLimit;
        /// <summary>The length of game that allows a claim, after a ply that neither captures nor checks.</summary>
        public int TotalPlyLimit;
        /// <summary>A side with this many points or fewer, Han's 1.5 counted, allows a claim after such a ply.</summary>
        public int LowPoints;
        /// <summary>Whether repetitions and limits wait for a claim.</summary>
        public Claims Claims;
        /// <summary>Which repeated moves are illegal.</summary>
        public RepeatBan RepeatBan;
        readonly uint reserved0, reserved1, reserved2, reserved3, reserved4, reserved5, reserved6, reserved7, reserved8, reserved9, reserved10;
    }
}

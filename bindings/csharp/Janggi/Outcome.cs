using System.Runtime.InteropServices;

// The C library fills the fields of these structs.
#pragma warning disable 649, 169

namespace Janggi
{
    /// <summary>Why a game ended. Later releases add values.</summary>
    public enum Reason
    {
        GeneralCaptured = 1, Bikjang, NoMoves, Resignation, Checkmate, TwoPasses, Repetition,
        PerpetualCheck, MoveRepetition, PlyLimit, LowPoints, Agreement, Timeout,
    }

    /// <summary>The result of a game.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Outcome
    {
        readonly int winner;
        readonly Reason reason;
        readonly double cho, han;
        readonly byte hasPoints;
        readonly ulong reserved;

        /// <summary>Null for a draw.</summary>
        public Side? Winner => winner < 0 ? (Side?)null : (Side)winner;
        public Reason Reason => reason;

        /// <summary>A side's total with Han's 1.5, where points decided; otherwise null.</summary>
        public double? Points(Side side) =>
            hasPoints == 0 ? (double?)null : side == Side.Cho ? cho : han;
    }

    /// <summary>One ply of a game's history.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct HistoryEntry
    {
        readonly Side side;
        readonly int from, to;
        readonly ushort move;
        readonly byte piece, captured, check, bikjang, forced;
        readonly uint reserved1, reserved2, reserved3;

        public Move Move => new Move(move);
        public Side Side => side;
        public Square? From => Square.OrNull(from);
        public Square? To => Square.OrNull(to);
        /// <summary>What moved; null for a pass.</summary>
        public Kind? Piece => piece == 0 ? (Kind?)null : (Kind)piece;
        public Kind? Captured => captured == 0 ? (Kind?)null : (Kind)captured;
        /// <summary>Whether it left the other side in check.</summary>
        public bool Check => check != 0;
        public bool Bikjang => bikjang != 0;
        /// <summary>Whether it is a pass that the game made for a side with no move.</summary>
        public bool Forced => forced != 0;
    }
}

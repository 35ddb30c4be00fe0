using System.Collections.Generic;

namespace Janggi
{
    /// <summary>
    /// All that a screen needs, as a game stood at one moment. It never changes, so any thread may
    /// read it. It has no legal moves, so that a screen cannot give hints by accident.
    /// </summary>
    public sealed class Snapshot
    {
        readonly byte[] board = new byte[Square.Count];
        readonly int[] scores;
        readonly Kind[][] captured;

        internal Snapshot(Game game)
        {
            game.Board(board);
            scores = new[] { game.Score(Side.Cho), game.Score(Side.Han) };
            captured = new[] { game.Captured(Side.Cho), game.Captured(Side.Han) };
            Fen = game.Fen;
            Turn = game.Turn;
            Ply = game.Ply;
            LastMove = game.LastMove;
            InCheck = game.InCheck(Turn);
            IsBikjang = game.IsBikjang;
            CanPass = game.CanPass;
            CanUndo = game.CanUndo;
            Outcome = game.Outcome;
            Claimable = game.Claimable;
        }

        public string Fen { get; }
        public Side Turn { get; }
        public int Ply { get; }
        /// <summary>Null before the first ply.</summary>
        public HistoryEntry? LastMove { get; }
        /// <summary>Whether the side to move is in check.</summary>
        public bool InCheck { get; }
        public bool IsBikjang { get; }
        public bool CanPass { get; }
        public bool CanUndo { get; }
        /// <summary>The result, or null while the game goes on.</summary>
        public Outcome? Outcome { get; }
        /// <summary>The result that Game.Claim would give, or null.</summary>
        public Outcome? Claimable { get; }

        public Piece? PieceAt(Square at) => Piece.FromCode(board[at.Index]);
        /// <summary>The points on the board, without Han's bonus.</summary>
        public int Score(Side side) => scores[(int)side];
        /// <summary>What a side has taken, in display order.</summary>
        public IReadOnlyList<Kind> Captured(Side side) => captured[(int)side];
    }
}

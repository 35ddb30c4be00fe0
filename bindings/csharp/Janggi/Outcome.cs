namespace Janggi
{
    /// <summary>The result of a game.</summary>
    public partial struct Outcome
    {
        /// <summary>Null for a draw.</summary>
        public Side? Winner => winner < 0 ? (Side?)null : winner;
        public Reason Reason => reason;

        /// <summary>A side's total with Han's 1.5, where points decided; otherwise null.</summary>
        public double? Points(Side side) =>
            hasPoints == 0 ? (double?)null : side == Side.Cho ? points0 : points1;
    }

    /// <summary>One ply of a game's history.</summary>
    public partial struct HistoryEntry
    {
        public Move Move => new Move(move);
        public Side Side => side;
        public Square? From => Square.OrNull(from);
        public Square? To => Square.OrNull(to);
        /// <summary>What moved; null for a pass.</summary>
        public Kind? Piece => piece == 0 ? (Kind?)null : piece;
        public Kind? Captured => captured == 0 ? (Kind?)null : captured;
        /// <summary>Whether it left the other side in check.</summary>
        public bool Check => check != 0;
        public bool Bikjang => bikjang != 0;
        /// <summary>Whether it is a pass that the game made for a side with no move.</summary>
        public bool Forced => forced != 0;
    }
}

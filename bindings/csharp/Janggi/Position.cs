using System;
using static Janggi.Interop;
using static Janggi.Native;

namespace Janggi
{
    /// <summary>
    /// The board and the side to move, as a value for search code. It knows only how pieces move.
    /// Make one with New, FromFen or Game.Position: the default value is refused.
    /// </summary>
    public partial struct Position : IEquatable<Position>
    {
        /// <summary>A formation is "HEHE", "EHEH", "HEEH", "EHHE" or its Korean name.</summary>
        public static Position New(string cho = null, string han = null)
        {
            Check(janggi_position_new(Utf8(cho), Utf8(han), out Position position, Error));
            return position;
        }

        public static Position FromFen(string fen)
        {
            Check(janggi_position_from_fen(Utf8(fen), out Position position, Error));
            return position;
        }

        public Position After(Move move)
        {
            Check(janggi_position_after(ref this, move.Number, out Position next, Error));
            return next;
        }

        /// <summary>Writes every move that fits its piece, and returns how many.</summary>
        public int PieceMoves(Move[] into)
        {
            Require(janggi_position_piece_moves(ref this, into, Capacity(into), out UIntPtr count));
            return (int)count;
        }

        /// <summary>The same, without those that leave the mover in check.</summary>
        public int SafeMoves(Move[] into)
        {
            Require(janggi_position_safe_moves(ref this, into, Capacity(into), out UIntPtr count));
            return (int)count;
        }

        /// <summary>Writes Square.Count bytes, which Piece.FromCode reads.</summary>
        public void Board(byte[] into) =>
            Require(janggi_position_board(ref this, into, Capacity(into)));

        public Side Turn => janggi_position_turn(ref this);
        public ulong Hash => janggi_position_hash(ref this);
        public bool GeneralsFace => janggi_position_generals_face(ref this) != 0;
        public int Score(Side side) => (int)janggi_position_score(ref this, side);
        public bool InCheck(Side side) => janggi_position_in_check(ref this, side) != 0;

        public string Fen
        {
            get
            {
                Position copy = this;
                return Text((byte[] b, UIntPtr c, out UIntPtr n) =>
                    janggi_position_fen(ref copy, b, c, out n));
            }
        }

        public bool Equals(Position other) => janggi_position_equal(ref this, ref other) != 0;
        public override bool Equals(object other) => other is Position && Equals((Position)other);
        public override int GetHashCode() => Hash.GetHashCode();
    }
}

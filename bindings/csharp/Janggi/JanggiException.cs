using System;
using System.Text;

namespace Janggi
{
    /// <summary>The broad kind of an error. Later releases add values.</summary>
    public enum Status
    {
        Ok, IllegalMove, InvalidMove, GameOver, NothingToUndo, NothingToClaim, InvalidFen,
        UnknownRules, InvalidSave, InvalidRecord, LimitExceeded, InvalidArgument,
        BufferTooSmall = 100, InternalError, NotFound, ReadFailed,
    }

    /// <summary>Why a call was refused. A refused call changes nothing.</summary>
    public sealed class JanggiException : Exception
    {
        // The layout of JanggiError.
        internal const int NativeSize = 608;
        const int SquareAt = 4, LineAt = 8, PlyAt = 12, DetailAt = 32, MessageAt = 96;

        public Status Code { get; }
        /// <summary>A stable word for the cause, such as "leg-blocked", to translate.</summary>
        public string Detail { get; }
        /// <summary>The point to blame, if there is one.</summary>
        public Square? Square { get; }
        /// <summary>In a record, the line of the fault, from 1. Otherwise 0.</summary>
        public int Line { get; }
        /// <summary>In a record, the ply of the fault, from 1. Otherwise 0.</summary>
        public int Ply { get; }

        internal JanggiException(byte[] error) : base(TextAt(error, MessageAt))
        {
            Code = (Status)BitConverter.ToInt32(error, 0);
            Detail = TextAt(error, DetailAt);
            Square = Janggi.Square.OrNull(BitConverter.ToInt32(error, SquareAt));
            Line = BitConverter.ToInt32(error, LineAt);
            Ply = BitConverter.ToInt32(error, PlyAt);
        }

        internal JanggiException(Status code) : base(
            code == Status.BufferTooSmall ? "the buffer is too small" : $"refused: {code}")
        {
            Code = code;
            Detail = code == Status.BufferTooSmall ? "buffer-too-small" : "out-of-range";
        }

        static string TextAt(byte[] error, int start) =>
            Encoding.UTF8.GetString(error, start, Array.IndexOf(error, (byte)0, start) - start);
    }
}

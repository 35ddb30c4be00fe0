using System;
using System.Text;

namespace Janggi
{
    /// <summary>Why a call was refused. A refused call changes nothing.</summary>
    public sealed class JanggiException : Exception
    {
        // A copy of the JanggiError.
        readonly byte[] native;

        public Status Code { get; }
        /// <summary>A stable word for the cause, such as "leg-blocked".</summary>
        public string Detail { get; }
        /// <summary>The point to blame, if there is one.</summary>
        public Square? Square { get; }
        /// <summary>The number that the message states, such as a limit. Otherwise 0.</summary>
        public int Number { get; }
        /// <summary>In a record, the line of the fault, from 1. Otherwise 0.</summary>
        public int Line { get; }
        /// <summary>In a record, the ply of the fault, from 1. Otherwise 0.</summary>
        public int Ply { get; }

        internal JanggiException(byte[] error) : base(TextAt(error, ErrorLayout.Message))
        {
            native = (byte[])error.Clone();
            Code = (Status)BitConverter.ToInt32(error, ErrorLayout.Status);
            Detail = TextAt(error, ErrorLayout.Detail);
            Square = Janggi.Square.OrNull(BitConverter.ToInt32(error, ErrorLayout.Square));
            Number = BitConverter.ToInt32(error, ErrorLayout.Number);
            Line = BitConverter.ToInt32(error, ErrorLayout.Line);
            Ply = BitConverter.ToInt32(error, ErrorLayout.Ply);
        }

        /// <summary>The error in words for a person. The language is "en" or "ko".</summary>
        public string Describe(string language) =>
            Interop.Text((byte[] b, UIntPtr c, out UIntPtr n) =>
                Native.janggi_describe_error(native, Interop.Utf8(language), b, c, out n));

        // For a call that takes no JanggiError.
        internal static JanggiException Of(Status code)
        {
            bool isBuffer = code == Status.BufferTooSmall;
            var error = new byte[ErrorLayout.Size];
            BitConverter.GetBytes((int)code).CopyTo(error, ErrorLayout.Status);
            BitConverter.GetBytes(Native.JANGGI_NO_SQUARE).CopyTo(error, ErrorLayout.Square);
            Interop.Utf8(isBuffer ? "buffer-too-small" : "out-of-range")
                .CopyTo(error, ErrorLayout.Detail);
            Interop.Utf8(isBuffer ? "the buffer is too small" : $"refused: {code}")
                .CopyTo(error, ErrorLayout.Message);
            return new JanggiException(error);
        }

        static string TextAt(byte[] error, int start) =>
            Encoding.UTF8.GetString(error, start, Array.IndexOf(error, (byte)0, start) - start);
    }
}

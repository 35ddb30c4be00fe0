namespace Janggi
{
    /// <summary>How to get a legal move from an engine. One of the two properties is null.</summary>
    public sealed class UciQuery
    {
        internal UciQuery(string[] lines, Move? move)
        {
            Lines = lines;
            Move = move;
        }

        /// <summary>What to send to the engine.</summary>
        public string[] Lines { get; }
        /// <summary>The move to play where the engine must not be asked.</summary>
        public Move? Move { get; }
    }
}

namespace Janggi
{
    /// <summary>An arrow from one point to another, which a node's comments draw.</summary>
    public partial struct Arrow
    {
        public Arrow(Square from, Square to, MarkColor color = MarkColor.Green)
        {
            this.from = from.Index;
            this.to = to.Index;
            this.color = color;
        }

        public Square From => new Square(from);
        public Square To => new Square(to);
        public MarkColor Color => color;
    }

    /// <summary>A ring around a point, which a node's comments draw.</summary>
    public partial struct Mark
    {
        public Mark(Square square, MarkColor color = MarkColor.Green)
        {
            this.square = square.Index;
            this.color = color;
        }

        public Square Square => new Square(square);
        public MarkColor Color => color;
    }
}

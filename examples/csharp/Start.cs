using System;
using Janggi;

static class Start
{
    static void Main()
    {
        using (var game = new Game(rules: "points", cho: "HEEH"))
        {
            HistoryEntry entry = game.Play("b1c3");
            Console.WriteLine($"{entry.Piece} to {entry.To}"); // Horse to c3
            try
            {
                game.Play("b8b3");
            }
            catch (JanggiException refusal)
            {
                Console.WriteLine(refusal.Detail); // no-screen
            }
        }
    }
}

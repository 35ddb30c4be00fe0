// The cases that the crate, the npm package and the C library replay too.
using System;
using System.IO;
using System.Json;
using System.Linq;
using System.Text.RegularExpressions;
using Janggi;

static partial class Tests
{
    static string Word(object value) => value == null
        ? null
        : Regex.Replace(value.ToString(), "(?<=.)([A-Z])", "-$1").ToLowerInvariant();

    static string Text(JsonValue line, string name) =>
        line.ContainsKey(name) && line[name] != null ? (string)line[name] : null;

    static JsonValue[] Items(JsonValue line, string name) =>
        line.ContainsKey(name) ? ((JsonArray)line[name]).ToArray() : new JsonValue[0];

    static string Sorted<T>(T[] items, Func<T, string> text) =>
        string.Join(" ", items.Select(text).OrderBy(word => word, StringComparer.Ordinal));

    static void EachLine(string path, Action<Game, JsonValue> test)
    {
        string[] lines = File.ReadAllLines(path);
        Equal(true, lines.Length > 10);
        foreach (string source in lines)
        {
            subject = source;
            JsonValue line = JsonValue.Parse(source);
            string fen = Text(line, "fen") ?? Text(line, "startFen");
            using (var game = Game.FromFen(fen, Text(line, "rules") ?? "friendly"))
            {
                bool isText = line.ContainsKey("moves") && line["moves"].JsonType == JsonType.String;
                var moves = isText ? Text(line, "moves").Split(' ')
                    : Items(line, "moves").Select(move => (string)move);
                foreach (string move in moves) game.Play(move);
                test(game, line);
            }
        }
        Console.WriteLine($"ok {lines.Length} lines of {path}");
    }

    static void LegalMoves(Game game, JsonValue line)
    {
        Equal(Sorted(Items(line, "legalMoves"), move => move),
            Sorted(game.LegalMoves(), move => move.ToString()));
        Equal((bool)line["inCheck"], game.InCheck(game.Turn));
    }

    static void SharedCases()
    {
        EachLine("tests/cases/friendly.jsonl", (game, line) =>
        {
            Equal((int)line["plies"], game.Ply);
            Equal(Text(line, "board"), game.Fen.Split(' ')[0]);
            Equal(line["outcome"] == null, game.Outcome == null);
            if (game.Outcome == null)
            {
                Equal(Text(line, "turn"), Word(game.Turn));
                Equal((bool)line["bikjang"], game.IsBikjang);
                LegalMoves(game, line);
                return;
            }
            Equal(Text(line["outcome"], "winner"), Word(game.Outcome.Value.Winner));
            Equal(Text(line["outcome"], "reason"), Word(game.Outcome.Value.Reason));
        });
        EachLine("tests/cases/strict.jsonl", (game, line) =>
        {
            Outcome? result = game.Outcome ?? game.Claimable;
            string ending = game.Outcome != null ? "immediate" : "claimable";
            Equal(Text(line, "ending"), result == null ? null : ending);
            Equal(Text(line, "result"), result == null ? null : Word(result?.Winner) ?? "draw");
            Equal((bool)line["canPass"], game.CanPass);
            LegalMoves(game, line);
        });
        EachLine("tests/cases/repeats.jsonl", (game, line) =>
        {
            Equal(Text(line, "claimable"), Word(game.Claimable?.Reason));
            using (var loaded = Game.FromFen(game.Fen, Text(line, "rules")))
                Equal(Sorted(Items(line, "refused"), move => move),
                    Sorted(loaded.LegalMoves().Except(game.LegalMoves()).ToArray(), move => move.ToString()));
        });
        EachLine("tests/cases/perft.jsonl", (game, line) =>
        {
            int depth = 0;
            foreach (JsonValue nodes in Items(line, "nodes"))
                Equal((ulong)nodes, game.Perft(++depth));
        });

        const string realGames = "../shared/records/real-games.jsonl";
        if (!File.Exists(realGames))
        {
            Console.WriteLine($"SKIPPED real games: {realGames} is not there");
            return;
        }
        EachLine(realGames, (game, line) =>
        {
            HistoryEntry[] history = game.History();
            var checks = Enumerable.Range(1, game.Ply).Where(ply => history[ply - 1].Check);
            Equal(Text(line, "finalBoard"), game.Fen.Split(' ')[0]);
            Equal(string.Join(" ", Items(line, "checks").Select(ply => (int)ply)),
                string.Join(" ", checks));
        });
    }
}

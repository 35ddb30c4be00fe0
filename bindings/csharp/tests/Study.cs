// Snapshots, questions about a position, notes and the tree.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using Janggi;

static partial class Tests
{
    const string Annotated =
        "[White \"김\"]\n[PlyCount \"9\"]\n\n{시작} 1. Hc3! {좋다} {또} (1. Pab4 Pab7 {안} (1... Hc8)) Hc8 1-0";

    static string Joined<T>(IEnumerable<T> items) => string.Join(" ", items);

    static GameRecord Read(string text) => GameRecord.ReadRecords(Encoding.UTF8.GetBytes(text))[0];

    static void ASnapshotStaysAsTheGameStood()
    {
        var game = Game.FromFen("5k3/9/9/r8/9/9/9/9/9/R2K5 w");
        Equal(true, game.Snapshot().LastMove == null);
        foreach (string move in new[] { "a1a7", "pass", "a7f7" }) game.Play(move);
        Snapshot seen = game.Snapshot();
        string fen = game.Fen;
        game.Resign(Side.Han);
        Equal(Side.Cho, game.Snapshot().Outcome.Value.Winner);
        game.Dispose();
        Equal($"{fen} Han 3 a7f7", $"{seen.Fen} {seen.Turn} {seen.Ply} {seen.LastMove.Value.Move}");
        Equal(true, seen.InCheck && seen.CanPass && seen.CanUndo && !seen.IsBikjang);
        Equal(true, seen.Outcome == null && seen.Claimable == null);
        Equal("Cho Chariot", seen.PieceAt(Square.Parse("f7")).ToString());
        Equal("13 0 Chariot",
            $"{seen.Score(Side.Cho)} {seen.Score(Side.Han)} {Joined(seen.Captured(Side.Cho))}");
    }

    static void APositionIsAskedAboutPointsAndMoves()
    {
        var game = Game.FromFen("3k5/8R/R7p/9/9/9/9/9/4K4/9 w - - 7 30", "points");
        Move mate = Move.Parse("a8a10"), capture = Move.Parse("a8i8");
        Position now = game.Position;
        Equal(true, game.GivesCheck(mate) && now.GivesCheck(mate) && !game.GivesCheck(capture));
        Equal(true, game.IsCapture(capture) && now.IsCapture(capture) && !game.IsCapture(mate));
        Equal("a8i8 i9i8", Sorted(game.LegalCaptures(), move => move.ToString()));
        var moves = new Move[Move.ListCapacity];
        Equal("2 2", $"{now.PieceCaptures(moves)} {now.SafeCaptures(moves)}");
        Equal("a8 i9", Joined(game.Attackers(Square.Parse("i8"), Side.Cho)));
        Equal("e2 a8 i8 i9 d10", Joined(now.Pieces().Select(placed => placed.Key)));
        Equal("7 30", $"{now.HalfmoveClock} {now.FullmoveNumber}");
        Equal("i10", Joined(now.Mirrored().After(mate.Mirrored()).Checkers(Side.Han)));
        Equal("f10", game.GeneralSquare(Side.Han).Value.Mirrored().ToString());
        Refused("leg-blocked", () => new Game().GivesCheck(Move.Parse("b1d2")));
        Throws<JanggiException>(now.ValidateArmies);
        Position.New().ValidateArmies();
        game.Play(mate);
        Equal("a10", Joined(game.Checkers(Side.Han)));
    }

    static void ASearchPositionKnowsItsRules()
    {
        const string fen = "3ckc3/R8/4N4/9/9/9/9/9/4K4/9 w";
        var moves = new Move[Move.ListCapacity];
        Game.FromFen(fen, "casual").SearchPosition.After(Move.Parse("e8g9"), out SearchPosition mated);
        Equal("Checkmate 0", $"{mated.Outcome.Value.Reason} {mated.LegalActions(moves)}");
        Refused("game-over", () => mated.After(Move.Pass));
        var game = Game.FromFen(fen, "points");
        SearchPosition next = game.SearchPosition.After(game.Play("e8g9").Move);
        Equal(true, next.Outcome == null && next.IsBikjang && next.Position.Equals(game.Position));
        Equal($"{game.Hash} Han 18", $"{next.Hash} {next.Turn} {next.Score(Side.Cho)}");
        Equal("0 0 1 pass",
            $"{next.LegalMoves(moves)} {next.LegalCaptures(moves)} {next.LegalActions(moves)} {moves[0]}");
    }

    static void AFileHasANamedEncodingAndADialect()
    {
        byte[] latin = "[White \"Größe\"]\n1. Hc3".Select(letter => (byte)letter).ToArray();
        GameRecord[] records = GameRecord.ReadRecords(latin, "latin1");
        Equal("Größe", records[0].Tag("White"));
        string pgn = Encoding.UTF8.GetString(GameRecord.WriteRecords(
            records, RecordFormat.Pgn, dialect: PgnDialect.Xboard, rules: Rules.Preset("casual")));
        Equal(true, pgn.Contains("janggicasual") && pgn.Contains("1. Nc2"));
    }

    static void ARecordGivesItsNotes()
    {
        GameRecord record = Read(Annotated);
        Equal(Position.New("HEEH", "HEEH").Fen, record.Start.Fen);
        Equal(1, record.Warnings().Length);
        Note[] notes = record.Notes();
        record.Dispose();
        Equal("0 시작", $"{notes[0].Ply} {Joined(notes[0].Comments)}");
        Equal("1 좋다 또 1", $"{notes[1].Ply} {Joined(notes[1].Comments)} {Joined(notes[1].Glyphs)}");
        Variation line = notes[1].Variations.Single();
        Equal("a4b4 a7b7", Joined(line.Moves));
        Note inner = line.Notes.Single();
        Equal("2 안 b10c8", $"{inner.Ply} {inner.Comments[0]} {inner.Variations[0].Moves[0]}");
    }

    static void ATreeNamesLabelsAndJudgesItsNodes()
    {
        var tree = GameTree.FromRecord(Read("1. Hc3 {좋다 [%csl Be2]} (1. pass) Hc8 *"));
        Equal("Hc3 Hc8", Joined(tree.Mainline().Select(node => node.Text(Notation.San))));
        TreeNode first = tree.At("1"), pass = tree.Root.Children[1];
        Equal(true, tree.At(pass.Path) == pass && tree.At("3") == null);
        Equal(null, tree.Root.Text(Notation.San));
        Equal(new Mark(Square.Parse("e2"), MarkColor.Blue), first.Marks.Single());
        first.Marks = new Mark[0];
        first.Arrows = new[] { new Arrow(Square.Parse("a1"), Square.Parse("a2"), MarkColor.Red) };
        Equal("좋다 [%cal Ra1a2] a2", $"{Joined(first.Comments)} {first.Arrows.Single().To}");
        tree.Rules = Rules.Preset("casual");
        TreeNode end = pass.Add("pass");
        Equal(true, tree.Rules.TwoPasses && end.Game().Outcome != null);
        Refused("game-over", () => end.Add("Hc3"));
    }

    static void ATreeIsEditedAndARemovedNodeIsRefused()
    {
        var tree = GameTree.FromRecord(Read(Annotated));
        Equal("b1c3 a4b4", Joined(tree.Root.Children.Select(child => child.Move)));
        Equal(true, tree.Root.Parent == null && tree.Root.Move == null);
        TreeNode first = tree.Root.Children[0], reply = first.Add("41병42");
        Equal(true, reply == first.Add(Move.Parse("a7b7")) && reply.Parent == first && reply != first);
        Equal(reply.Position, reply.Game().Position);
        reply.Comments = new[] { "좋은 수", "둘" };
        reply.StartingComments = new[] { "또는" };
        reply.Glyphs = new byte[] { 3 };
        Equal("또는 좋은 수 둘 3 2",
            $"{reply.StartingComments[0]} {Joined(reply.Comments)} {reply.Glyphs[0]} {reply.Ply}");
        Refused("null-pointer", () => reply.Comments = new string[] { null });
        Refused("leg-blocked", () => tree.Root.Add("b1d2"));
        first.Seconds = 12;
        Equal(true, first.Seconds == 12 && reply.Seconds == null && tree.ToRecord().Notes()[1].Seconds == 12);
        reply.Promote();
        tree.Result = Result.Draw;
        tree.SetTag("Black", "이");
        GameRecord record = tree.Clone().ToRecord();
        Equal("b1c3 a7b7 Draw 김 이",
            $"{Joined(record.Moves())} {record.Result} {tree.Tag("초대국자")} {record.Tag("Black")}");

        first.Remove();
        Equal(true, reply.IsRemoved && !tree.Root.IsRemoved);
        foreach (Func<object> use in new Func<object>[] {
            () => reply.Parent, () => reply.Children, () => reply.Move, () => reply.Position,
            () => reply.Comments, () => reply.Glyphs, () => reply.Game(), () => reply.Add("pass"),
        })
        {
            Refused("removed-node", () => use());
        }
        Equal(0, new GameTree().Root.Children.Count);
    }
}

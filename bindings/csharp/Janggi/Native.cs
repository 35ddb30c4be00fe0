using System;
using System.Runtime.InteropServices;

namespace Janggi
{
    // The functions of janggi.h. C's bool is a byte here, so that nothing needs marshalling.
    internal static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "janggi";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        public static extern void janggi_game_free(IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern void janggi_record_free(IntPtr record);
        [DllImport(Library, CallingConvention = C)]
        public static extern void janggi_records_free(IntPtr records);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_rules_preset(
            byte[] name, out Rules rules, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_rules_validate(ref Rules rules, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_square_parse(
            byte[] text, out Square square, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_square_text(
            int square, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_move_parse(
            byte[] text, out ushort move, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_move_text(
            ushort move, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_position_new(
            byte[] cho, byte[] han, out Position position, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_position_from_fen(
            byte[] fen, out Position position, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_position_after(
            ref Position position, ushort move, out Position next, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_position_piece_moves(
            ref Position position, [Out] Move[] moves, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_position_safe_moves(
            ref Position position, [Out] Move[] moves, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_position_fen(
            ref Position position, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_position_board(
            ref Position position, [Out] byte[] board, UIntPtr capacity);
        [DllImport(Library, CallingConvention = C)]
        public static extern ulong janggi_position_hash(ref Position position);
        [DllImport(Library, CallingConvention = C)]
        public static extern Side janggi_position_turn(ref Position position);
        [DllImport(Library, CallingConvention = C)]
        public static extern uint janggi_position_score(ref Position position, Side side);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_position_in_check(ref Position position, Side side);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_position_generals_face(ref Position position);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_position_equal(ref Position a, ref Position b);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_from_position(
            ref Position position, ref Rules rules, out IntPtr game, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_from_json(
            byte[] json, out IntPtr game, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_clone(
            GameHandle game, out IntPtr copy, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_at(
            GameHandle game, uint ply, out IntPtr earlier, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_play(
            GameHandle game, ushort move, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_undo(GameHandle game, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_agree_draw(GameHandle game, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_claim(GameHandle game, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_resign(
            GameHandle game, Side side, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_timeout(
            GameHandle game, Side side, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_fen(
            GameHandle game, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_start_fen(
            GameHandle game, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_to_json(
            GameHandle game, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_legal_moves(
            GameHandle game, [Out] Move[] moves, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_legal_actions(
            GameHandle game, [Out] Move[] moves, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_moves(
            GameHandle game, [Out] Move[] moves, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_legal_moves_from(
            GameHandle game, int square, [Out] Move[] moves, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_captured(
            GameHandle game, Side side, [Out] Kind[] kinds, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_history(
            GameHandle game, [Out] HistoryEntry[] entries, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_board(
            GameHandle game, [Out] byte[] board, UIntPtr capacity);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_rules(GameHandle game, out Rules rules);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_position(GameHandle game, out Position position);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_would_lose(
            GameHandle game, ushort move, out byte loses, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_perft(
            GameHandle game, uint depth, out ulong nodes, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_perft_move(
            GameHandle game, ushort move, uint depth, out ulong nodes, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Side janggi_game_turn(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern uint janggi_game_ply(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern ulong janggi_game_hash(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern uint janggi_game_score(GameHandle game, Side side);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_piece_at(GameHandle game, int square);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_can_pass(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_can_undo(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_is_bikjang(GameHandle game);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_in_check(GameHandle game, Side side);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_is_legal(GameHandle game, ushort move);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_is_legal_text(GameHandle game, byte[] text);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_outcome(GameHandle game, out Outcome outcome);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_claimable(GameHandle game, out Outcome outcome);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_game_history_entry(
            GameHandle game, uint ply, out HistoryEntry entry);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_parse_move(
            GameHandle game, byte[] text, out ushort move, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_format_move(
            GameHandle game, ushort move, Notation notation, [Out] byte[] text, UIntPtr capacity,
            out UIntPtr needed, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_read_records(
            byte[] bytes, UIntPtr length, out IntPtr records, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern UIntPtr janggi_records_count(IntPtr records);
        [DllImport(Library, CallingConvention = C)]
        public static extern IntPtr janggi_records_get(IntPtr records, UIntPtr index);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_record_clone(
            IntPtr record, out IntPtr copy, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_game_to_record(
            GameHandle game, out IntPtr record, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_record_to_game(
            RecordHandle record, ref Rules rules, out IntPtr game, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern byte janggi_record_error(RecordHandle record, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Result janggi_record_result(RecordHandle record);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_record_moves(
            RecordHandle record, [Out] Move[] moves, UIntPtr capacity, out UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_record_tag(
            RecordHandle record, byte[] name, [Out] byte[] text, UIntPtr capacity,
            out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_record_set_tag(
            RecordHandle record, byte[] name, byte[] value, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_record_add_comment(
            RecordHandle record, uint ply, byte[] text, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_record_to_json(
            RecordHandle record, [Out] byte[] text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_record_writer_new(
            ref WriteOptions options, out IntPtr writer, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status janggi_record_writer_write(
            IntPtr writer, RecordHandle record, [Out] byte[] text, UIntPtr capacity,
            out UIntPtr needed, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern void janggi_record_writer_free(IntPtr writer);
    }
}

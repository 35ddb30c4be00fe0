"""The rules of Janggi (Korean chess): games, GIB and PGN records, training arrays and self-play.

>>> game = Game(rules="points", cho="HEEH")
>>> game.play("b1c3").piece
'horse'
"""

from ._arrays import Chunk, Damage, DamageWarning, Progress, records_to_arrays
from ._batch import Batch
from ._errors import JanggiError, describe_error
from ._native import (
    ACTION_COUNT,
    ACTIONS,
    FORMATIONS,
    PLANE_COUNT,
    Game,
    __version__,
    board_from_fen,
    fen_from_board,
    format_history,
    format_line,
    format_move,
    format_square,
    game_to_record,
    mirrored_fen,
    mirrored_move,
    move_from_number,
    move_to_number,
    parse_move,
    presets,
    record_to_game,
    turned_fen,
    turned_move,
    uci_position,
    uci_query,
    uci_variant,
    validate_armies,
    write_records,
)
from ._reading import read_records, record_tag
from ._record import Note, Record, Variation
from ._tree import GameTree, TreeNode
from ._values import HistoryEntry, Outcome, Piece, Rules, Snapshot, UciQuery
from ._words import Encoding, Format, GameResult, Kind, Notation, PgnDialect, Reason, Side

__all__ = [
    "ACTIONS",
    "ACTION_COUNT",
    "FORMATIONS",
    "PLANE_COUNT",
    "Batch",
    "Chunk",
    "Damage",
    "DamageWarning",
    "Encoding",
    "Format",
    "Game",
    "GameResult",
    "GameTree",
    "HistoryEntry",
    "JanggiError",
    "Kind",
    "Notation",
    "Note",
    "Outcome",
    "PgnDialect",
    "Piece",
    "Progress",
    "Reason",
    "Record",
    "Rules",
    "Side",
    "Snapshot",
    "TreeNode",
    "UciQuery",
    "Variation",
    "__version__",
    "board_from_fen",
    "describe_error",
    "fen_from_board",
    "format_history",
    "format_line",
    "format_move",
    "format_square",
    "game_to_record",
    "mirrored_fen",
    "mirrored_move",
    "move_from_number",
    "move_to_number",
    "parse_move",
    "presets",
    "read_records",
    "record_tag",
    "record_to_game",
    "records_to_arrays",
    "turned_fen",
    "turned_move",
    "uci_position",
    "uci_query",
    "uci_variant",
    "validate_armies",
    "write_records",
]

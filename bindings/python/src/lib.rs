//! `janggi._native`. It converts arguments and results, and holds no rule.
//!
//! The documentation of each exported item is its docstring, so it is written for Python
//! programmers. `python/janggi/_native.pyi` has the types, and stubtest holds the two together.

mod arrays;
mod batch;
mod diagram;
mod error;
mod game;
mod notation;
mod pool;
mod position;
mod reader;
mod record;
mod replay;
mod rules;
mod threads;
mod tree;
mod values;

// It has not been tested without the GIL, so an interpreter that has none must turn it on.
#[pyo3::pymodule(gil_used = true)]
mod _native {
    use crate::values::ToPython;
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use crate::{
        batch::Games,
        diagram::{diagram_svg, split_move},
        error::describe,
        game::Game,
        notation::{format_history, format_line, format_move, format_square, parse_move},
        notation::{move_from_number, move_to_number, uci_position, uci_query, uci_variant},
        pool::Forest,
        position::{board_from_fen, fen_from_board, validate_armies},
        position::{mirrored_fen, mirrored_move, turned_fen, turned_move},
        reader::{Reader, Text},
        record::{ending, formation, game_id},
        record::{final_fen, game_to_record, record_to_game, tag_value, write_records},
        replay::Replay,
        rules::presets,
        tree::Tree,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let py = module.py();
        let actions: PyResult<Vec<_>> = janggi::ACTIONS.iter().map(|mv| mv.to_python(py)).collect();
        module.add("ACTIONS", PyTuple::new(py, actions?)?)?;
        let formations = janggi::Formation::ALL.iter().map(|formation| formation.as_str());
        module.add("FORMATIONS", PyTuple::new(py, formations)?)?;
        module.add("ACTION_COUNT", janggi::ACTION_COUNT)?;
        module.add("PLANE_COUNT", janggi::PLANE_COUNT)?;
        module.add("MAX_PLIES", janggi::Game::MAX_PLIES)?;
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}

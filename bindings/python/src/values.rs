//! The core's plain values as Python's: words as strings, and structs as named tuples.

use janggi::{BySide, GameResult, HistoryEntry, Kind, Move, MoveList, Outcome, Piece, Reason};
use janggi::{Side, Snapshot, Square, Squares, UciQuery};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};
use pyo3::{IntoPyObjectExt, intern};
use std::collections::BTreeMap;

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

pub trait ToPython {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py>;
}

pub fn list<'py, T: ToPython>(py: Python<'py>, items: impl IntoIterator<Item = T>) -> Object<'py> {
    let list = PyList::empty(py);
    items.into_iter().try_for_each(|item| list.append(item.to_python(py)?))?;
    Ok(list.into_any())
}

/// Each value's string is made once, so that listing moves allocates only the list.
macro_rules! words {
    ($($name:ty: $count:expr, |$value:ident| $index:expr;)*) => {$(
        impl ToPython for $name {
            fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
                static WORDS: [PyOnceLock<Py<PyString>>; $count] = [const { PyOnceLock::new() }; $count];
                let $value = *self;
                let make = || PyString::intern(py, &self.to_string()).unbind();
                Ok(WORDS[$index].get_or_init(py, make).bind(py).clone().into_any())
            }
        }
    )*};
}

words! {
    Move: Move::COUNT, |mv| usize::from(mv.number());
    Square: Square::COUNT, |square| usize::from(square.index());
    Side: Side::ALL.len(), |side| side as usize;
    Kind: Kind::ALL.len(), |kind| kind as usize;
    Reason: Reason::ALL.len(), |reason| reason as usize;
    GameResult: GameResult::ALL.len(), |result| result as usize;
}

/// The classes of `_values.py`, each with its fields in that file's order.
macro_rules! named_tuples {
    ($($name:ident { $($field:ident)* })*) => {$(
        impl ToPython for $name {
            fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
                static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
                let class = CLASS.import(py, "janggi._values", stringify!($name))?;
                let fields = PyTuple::new(py, [$(self.$field.to_python(py)?),*])?;
                // The class's own `__new__` does the same, in slower Python.
                py.get_type::<PyTuple>().call_method1(intern!(py, "__new__"), (class, fields))
            }
        }
    )*};
}

named_tuples! {
    Piece { side kind }
    Outcome { winner reason points }
    HistoryEntry { mv side piece from to captured check bikjang forced }
    Snapshot {
        fen turn ply board last_move in_check bikjang can_pass can_undo score captured outcome claimable
    }
}

impl ToPython for UciQuery {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        CLASS.import(py, "janggi._values", "UciQuery")?.call1(match self {
            Self::Lines(lines) => (Some(lines.to_vec()), None),
            Self::Move(mv) => (None, Some(Plain(mv))),
        })
    }
}

macro_rules! as_they_are {
    ($($name:ty),*) => {$(
        impl ToPython for $name {
            fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
                self.into_bound_py_any(py)
            }
        }
    )*};
}

as_they_are!(bool, u8, u32, f64, String);

impl<T: ToPython> ToPython for &T {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        T::to_python(self, py)
    }
}

impl<T: ToPython> ToPython for Option<T> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.as_ref().map_or_else(|| Ok(py.None().into_bound(py)), |value| value.to_python(py))
    }
}

impl<T: ToPython> ToPython for Vec<T> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        list(py, self)
    }
}

impl ToPython for MoveList {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(PyList::new(py, self.iter().map(Plain))?.into_any())
    }
}

impl ToPython for Squares {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        list(py, self.clone())
    }
}

impl<K: ToPython, V: ToPython> ToPython for BTreeMap<K, V> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let dict = PyDict::new(py);
        for (key, value) in self {
            dict.set_item(key.to_python(py)?, value.to_python(py)?)?;
        }
        Ok(dict.into_any())
    }
}

impl<T: ToPython> ToPython for BySide<T> {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        BTreeMap::from([(Side::Cho, &self.cho), (Side::Han, &self.han)]).to_python(py)
    }
}

/// What a method returns, so that it needs no `Python` token of its own.
pub struct Plain<T>(pub T);

impl<'py, T: ToPython> IntoPyObject<'py> for Plain<T> {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> Object<'py> {
        self.0.to_python(py)
    }
}

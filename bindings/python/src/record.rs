//! Records, to and from the dataclasses of `_record.py`.

use crate::error::{Failure, Result, choice, count};
use crate::game::Game;
use crate::rules::GivenRules;
use crate::values::{Object, Plain, ToPython};
use janggi::host::tables::Misuse;
use janggi::{Detail, Encoding, Format, GameResult, Move, Note, PgnDialect, Record, RecordError};
use janggi::{RecordWriter, Rules, Variation, WriteOptions, host};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};
use pyo3::{IntoPyObjectExt, intern};

/// The classes of `_record.py`, each with its fields in that file's order.
macro_rules! dataclasses {
    ($($name:ident { $($field:ident)* })*) => {$(
        impl ToPython for $name {
            fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
                static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
                let class = CLASS.import(py, "janggi._record", stringify!($name))?;
                class.call1(PyTuple::new(py, [$(self.$field.to_python(py)?),*])?)
            }
        }
    )*};
}

dataclasses! {
    Record { start moves tags result raw_result notes error warnings }
    Note { ply comments glyphs variations seconds }
    Variation { moves notes }
}

impl ToPython for janggi::Position {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.fen().to_python(py)
    }
}

impl ToPython for (String, String) {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.into_bound_py_any(py)
    }
}

impl ToPython for RecordError {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        Ok(Failure::from(self.clone()).into_value(py))
    }
}

/// The argument `record`.
pub struct GivenRecord(pub Record);

pub fn read_moves(moves: &[PyBackedStr]) -> Result<Vec<Move>> {
    moves.iter().map(|text| Ok(text.parse()?)).collect()
}

pub fn read_result(result: Option<&str>) -> Result<Option<GameResult>> {
    result.map(|word| choice(word, GameResult::ALL, "result")).transpose()
}

pub fn read_glyphs(glyphs: &[i64]) -> Result<Vec<u8>> {
    let refusal = |glyph| format!("a glyph is a number from 0 to 255, not {glyph}");
    let read = |&glyph| {
        u8::try_from(glyph).map_err(|_| Failure::misuse(Misuse::OutOfRange, refusal(glyph)))
    };
    glyphs.iter().map(read).collect()
}

fn read_line(line: &Bound<'_, PyAny>, depth: usize) -> Result<Variation> {
    if depth > Record::MAX_DEPTH {
        return Err(Failure::limit(Detail::VariationsTooDeep, Record::MAX_DEPTH));
    }
    let py = line.py();
    let moves: Vec<PyBackedStr> = line.getattr(intern!(py, "moves"))?.extract()?;
    let mut read = Variation::new(read_moves(&moves)?);
    for given in line.getattr(intern!(py, "notes"))?.try_iter()? {
        let given = given?;
        let mut note = Note::new(count(given.getattr("ply")?.extract()?, "a note's ply")?);
        note.comments = given.getattr("comments")?.extract()?;
        note.glyphs = read_glyphs(&given.getattr("glyphs")?.extract::<Vec<_>>()?)?;
        let seconds: Option<i64> = given.getattr("seconds")?.extract()?;
        note.seconds = seconds.map(|seconds| count(seconds, "a note's seconds")).transpose()?;
        for variation in given.getattr("variations")?.try_iter()? {
            note.variations.push(read_line(&variation?, depth + 1)?);
        }
        read.notes.push(note);
    }
    read.notes.sort_by_key(|note| note.ply);
    Ok(read)
}

fn read_fault(given: &Bound<'_, PyAny>) -> Result<RecordError> {
    let text = |name| given.getattr(name)?.extract::<Option<String>>();
    let number =
        |name| given.getattr(name)?.extract::<Option<u32>>().map(Option::unwrap_or_default);
    let fault = host::Fault {
        detail: text("detail")?.unwrap_or_default().parse()?,
        square: text("square")?.map(|square| square.parse()).transpose()?,
        number: number("number")?,
    };
    let quote = text("quote")?.unwrap_or_default();
    Ok(host::record_fault(fault, number("line")?, number("ply")?, &quote))
}

fn read_record(given: &Bound<'_, PyAny>) -> Result<Record> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    if !given.is_instance(CLASS.import(given.py(), "janggi._record", "Record")?)? {
        let message = format!("expected a Record, not {}", given.get_type().name()?);
        return Err(PyTypeError::new_err(message).into());
    }
    let mut record = Record::new(given.getattr("start_fen")?.extract::<&str>()?.parse()?);
    let line = read_line(given, 0)?;
    (record.moves, record.notes) = (line.moves, line.notes);
    record.tags = given.getattr("tags")?.extract()?;
    record.result = read_result(given.getattr("result")?.extract()?)?;
    record.raw_result = given.getattr("raw_result")?.extract()?;
    let error = Some(given.getattr("error")?).filter(|error| !error.is_none());
    record.error = error.as_ref().map(read_fault).transpose()?;
    for warning in given.getattr("warnings")?.try_iter()? {
        record.warnings.push(read_fault(&warning?)?);
    }
    Ok(record)
}

impl FromPyObject<'_, '_> for GivenRecord {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(read_record(&given)?))
    }
}

/// The game that a record's moves make. Rules other than "free" judge it, and the error names the
/// first ply that they refuse. A result that the board does not show stays in the record.
#[pyfunction]
#[pyo3(signature = (record, *, rules = GivenRules(Rules::FREE)))]
#[pyo3(text_signature = "(record, *, rules='free')")]
pub fn record_to_game(record: GivenRecord, rules: GivenRules) -> Result<Game> {
    Ok(janggi::record_to_game(&record.0, rules.0)?.into())
}

/// A record of the game, with forced passes as passes. It has no tags: add the players' own.
#[pyfunction]
pub fn game_to_record(game: &Game) -> Plain<Record> {
    Plain(janggi::game_to_record(&game.lock()))
}

#[pyfunction]
pub fn final_fen(record: GivenRecord) -> String {
    record.0.final_position().fen()
}

#[pyfunction]
pub fn ending(record: GivenRecord) -> &'static str {
    record.0.ending().as_str()
}

#[pyfunction]
pub fn formation(start_fen: &str, side: &str) -> Result<Option<&'static str>> {
    Ok(Record::new(start_fen.parse()?).formation(side.parse()?).map(janggi::Formation::as_str))
}

#[pyfunction]
pub fn game_id(record: GivenRecord) -> u64 {
    record.0.game_id()
}

#[pyfunction]
pub fn tag_value(tags: Vec<(String, String)>, name: &str) -> Option<String> {
    let mut record = Record::default();
    record.tags = tags;
    record.tag(name).map(str::to_owned)
}

/// The bytes of a file that holds the records, as "gib" or "pgn".
///
/// `encoding` may also be "cp949", for older Korean programs. `notation` is "hangul" or "hanja" for
/// GIB, and "san", "coordinates" or "uci" for PGN. `rules` chooses the variant that a PGN names,
/// and the dialects "xboard" and "winboard" count its ranks from 0. A damaged game is written up to
/// its fault, with no result. A record's error and warnings come back when its copy is read.
#[pyfunction]
#[pyo3(signature = (
    records, format, *, encoding = "utf-8", notation = None, rules = None, dialect = "pychess"
))]
pub fn write_records(
    records: &Bound<'_, PyAny>,
    format: &str,
    encoding: &str,
    notation: Option<&str>,
    rules: Option<GivenRules>,
    dialect: &str,
) -> Result<Vec<u8>> {
    let mut options = WriteOptions::new(choice(format, Format::ALL, "format")?);
    options.encoding = choice(encoding, Encoding::ALL, "encoding")?;
    options.notation = notation.map_or(Ok(options.notation), str::parse)?;
    options.rules = rules.map(|rules| rules.0);
    options.dialect = choice(dialect, PgnDialect::ALL, "dialect")?;
    let (mut writer, mut out) = (RecordWriter::new(options)?, Vec::new());
    for (game, given) in (1..).zip(records.try_iter()?) {
        writer
            .write(&read_record(&given?)?, &mut out)
            .map_err(|error| host::in_game(error, game))?;
        records.py().check_signals()?;
    }
    Ok(out)
}

//! Rule sets: a preset's name, or a dict of settings.

use crate::error::Result;
use crate::values::{Object, ToPython};
use janggi::Rules;
use janggi::host::options::{Given, RulesDraft, Spelling};
use janggi::host::settings_of;
use janggi::host::tables::{SETTINGS, Values};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString};

const SPELLING: Spelling = Spelling { is_camel_case: false, nothing: "None" };

/// The argument `rules`.
pub struct GivenRules(pub Rules);

fn given<'a>(value: &'a Bound<'_, PyAny>) -> Given<'a> {
    let word = || value.extract::<&str>().map(|word| Given::Word(word.as_bytes()));
    let flag = |_| value.extract().map(Given::Flag);
    let number = |_| value.extract().map(Given::Number);
    let other = if value.is_none() { Given::Nothing } else { Given::Other };
    word().or_else(flag).or_else(number).unwrap_or(other)
}

fn read(rules: &Bound<'_, PyAny>) -> Result<Rules> {
    if let Ok(name) = rules.cast::<PyString>() {
        return Ok(name.to_str()?.parse()?);
    }
    let wrong_type =
        |_| PyTypeError::new_err("rules must be a preset's name or a dict of settings");
    let items = rules.cast::<PyMapping>().map_err(wrong_type)?.items()?;
    let mut draft = RulesDraft::NEW;
    for (name, value) in items.extract::<Vec<(String, Bound<'_, PyAny>)>>()? {
        draft.read(&name, given(&value), SPELLING, || format!("{value:?}"))?;
    }
    Ok(draft.finish().map_err(janggi::Error::from)?)
}

impl FromPyObject<'_, '_> for GivenRules {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(read(&given)?))
    }
}

impl ToPython for Rules {
    fn to_python<'py>(&self, py: Python<'py>) -> Object<'py> {
        let settings = PyDict::new(py);
        for (setting, number) in SETTINGS.iter().zip(settings_of(self)) {
            let value = match setting.values {
                Values::Words(_, values) => values[number as usize].word.into_bound_py_any(py),
                Values::Flag => (number == 1).into_bound_py_any(py),
                Values::Limit => (number > 0).then_some(number).into_bound_py_any(py),
            };
            settings.set_item(setting.name, value?)?;
        }
        Ok(settings.into_any())
    }
}

/// The settings of each preset, by its name.
#[pyfunction]
pub fn presets(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    let presets = PyDict::new(py);
    for (name, rules) in Rules::PRESETS {
        presets.set_item(name, rules.to_python(py)?)?;
    }
    Ok(presets)
}

//! Rule sets: a preset's name, or a dict of settings.

use crate::error::{Failure, Result};
use crate::values::{Object, ToPython};
use janggi::Rules;
use janggi::host::tables::{Misuse, SETTINGS, Setting, Values};
use janggi::host::{rules_of, settings_of};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyMapping, PyString};

/// The argument `rules`.
pub struct GivenRules(pub Rules);

/// A setting's value as the core's number for it.
fn read_setting(setting: &Setting, given: &Bound<'_, PyAny>) -> Result<u32> {
    let (number, wanted) = match setting.values {
        Values::Words(_, values) => {
            let words: Vec<&str> = values.iter().map(|value| value.word).collect();
            let place = words.iter().position(|&word| given.eq(word).unwrap_or(false));
            (place.map(|place| place as u32), format!("one of {}", words.join(", ")))
        }
        Values::Flag => (given.extract::<bool>().ok().map(u32::from), "True or False".to_owned()),
        Values::Limit if given.is_none() => return Ok(0),
        Values::Limit => {
            let is_limit = |&number: &u32| number > 0 && !given.is_instance_of::<PyBool>();
            (given.extract().ok().filter(is_limit), "None or a whole number from 1".to_owned())
        }
    };
    number.ok_or_else(|| {
        let message = format!("{} must be {wanted}, not {given:?}", setting.name);
        Failure::misuse(Misuse::OutOfRange, message)
    })
}

fn read(given: &Bound<'_, PyAny>) -> Result<Rules> {
    if let Ok(name) = given.cast::<PyString>() {
        return Ok(name.to_str()?.parse()?);
    }
    let wrong_type =
        |_| PyTypeError::new_err("rules must be a preset's name or a dict of settings");
    let items = given.cast::<PyMapping>().map_err(wrong_type)?.items()?;
    let items: Vec<(String, Bound<'_, PyAny>)> = items.extract()?;
    let mut numbers = settings_of(&match items.iter().find(|(name, _)| name == "preset") {
        Some((_, preset)) => preset.extract::<&str>()?.parse()?,
        None => Rules::default(),
    });
    for (name, value) in items.iter().filter(|(name, _)| name != "preset") {
        let Some(place) = SETTINGS.iter().position(|setting| setting.name == name) else {
            let known = SETTINGS.iter().map(|setting| setting.name).collect::<Vec<_>>().join(", ");
            let message = format!("unknown setting {name:?}; the names are preset, {known}");
            return Err(Failure::misuse(Misuse::UnknownOption, message));
        };
        numbers[place] = read_setting(&SETTINGS[place], value)?;
    }
    let rules = rules_of(&numbers).expect("each number came from the table");
    rules.validate()?;
    Ok(rules)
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

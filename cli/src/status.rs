//! The program's exit status.

use std::io;

/// How a run went, from best to worst.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Sound = 0,
    Unsound = 1,
    WrongCall = 2,
    /// What a shell reports of a program that a closed pipe stopped.
    Interrupted = 141,
}

impl Status {
    /// A file that holds no games is unsound; one that cannot be read was a wrong call.
    pub fn of(error: &io::Error) -> Self {
        if error.kind() == io::ErrorKind::InvalidData { Self::Unsound } else { Self::WrongCall }
    }
}

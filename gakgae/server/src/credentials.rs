//! Room codes and seat tokens, from the system's randomness.

use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};
use std::fmt;

/// No vowel, so that no word forms; and none of B, G, N, V and Z, which are heard as P, J or M.
pub const LETTERS: &str = "CDFHJKLMPQRSTWXY";
pub const CODE_LENGTH: usize = 6;

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    bytes
}

/// Uniform from 0 to `bound - 1`, for a bound from 1 to 256.
pub fn random_below(bound: usize) -> usize {
    loop {
        let pick = usize::from(random_bytes::<1>()[0]) % bound.next_power_of_two();
        if pick < bound {
            return pick;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; CODE_LENGTH]);

impl Code {
    pub fn random() -> Code {
        Code(std::array::from_fn(|_| LETTERS.as_bytes()[random_below(LETTERS.len())]))
    }

    /// Reads a code exactly as the server writes it.
    pub fn parse(text: &str) -> Option<Code> {
        text.chars()
            .all(|c| LETTERS.contains(c))
            .then(|| text.as_bytes().try_into().ok())?
            .map(Code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.collect_str(self)
    }
}

/// What owns a seat. It has neither `Debug` nor `Display`, so it cannot reach a log.
#[derive(Serialize)]
pub struct Token(String);

impl Token {
    pub fn random() -> Token {
        Token(hex(&random_bytes::<32>()))
    }

    /// A token that a client drew for itself, so that it can repeat a join whose answer was lost.
    pub fn parse(text: &str) -> Option<Token> {
        let well_formed = text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        well_formed.then(|| Token(text.into()))
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }
}

/// All that the server keeps of a token. The time that a comparison takes says nothing of the token.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &str) -> TokenHash {
        TokenHash(hex(&Sha256::digest(token)))
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

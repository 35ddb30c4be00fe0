//! Several small numbers packed into one word.

/// A run of bits in a word.
#[derive(Clone, Copy)]
pub struct Field {
    /// Its lowest bit.
    pub shift: u32,
    /// The greatest number that it holds: all of its bits, moved down to the lowest.
    pub max: u32,
}

impl Field {
    /// Fails the build unless the bits fit in a word, and can tell `values` values apart.
    pub(crate) const fn new(shift: u32, width: u32, values: usize) -> Self {
        assert!(shift + width <= u32::BITS && values <= 1 << width);
        Self { shift, max: (1 << width) - 1 }
    }

    /// The field's number in `word`.
    #[inline(always)]
    pub(crate) const fn get(self, word: u32) -> u32 {
        word >> self.shift & self.max
    }

    /// A word that holds `number` in this field, and nothing else.
    #[inline(always)]
    pub(crate) const fn put(self, number: u32) -> u32 {
        debug_assert!(number <= self.max);
        number << self.shift
    }
}

/// Lays fields out from the lowest bit, each as `NAME: WIDTH bits for VALUES;`. It defines a
/// constant for each, and `FIELDS`, from which JavaScript's readers of the word are generated.
macro_rules! bit_fields {
    ($($name:ident: $width:literal bits for $values:expr;)*) => {
        $crate::bits::bit_fields!(@from 0; $($name $width $values;)*);

        /// Each field with its name.
        #[cfg(feature = "unstable-host")]
        pub const FIELDS: &'static [(&'static str, $crate::bits::Field)] =
            &[$((stringify!($name), Self::$name)),*];
    };
    (@from $shift:expr;) => {};
    (@from $shift:expr; $name:ident $width:literal $values:expr; $($rest:tt)*) => {
        pub(crate) const $name: $crate::bits::Field =
            $crate::bits::Field::new($shift, $width, $values);
        $crate::bits::bit_fields!(@from $shift + $width; $($rest)*);
    };
}

pub(crate) use bit_fields;

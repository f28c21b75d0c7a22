use std::fmt;

/// The longest output that is judged: 20 MB.
pub const LONGEST_OUTPUT_BYTES: usize = 20 * 1024 * 1024;

/// The output is longer than [`LONGEST_OUTPUT_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooLong;

impl TooLong {
    /// Checks a size in `bytes`, so that a file can be refused before it is read.
    ///
    /// # Errors
    /// [`TooLong`] if it is over the limit.
    pub fn check(bytes: usize) -> Result<(), Self> {
        if bytes > LONGEST_OUTPUT_BYTES { Err(Self) } else { Ok(()) }
    }
}

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "The output is over 20 MB. Did the program loop for ever? Check its first part.",
        )
    }
}

impl std::error::Error for TooLong {}

use std::fmt::{self, Write};

/// Named values: those of an address, or those typed into a form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(pub(super) Vec<(String, String)>);

impl Query {
    /// Pairs beyond this many are ignored.
    const MOST_PAIRS: usize = 32;

    /// Reads `a=1&b=2`. A bad escape stays as it was written.
    pub fn parse(text: &str) -> Self {
        let mut query = Self::default();
        for pair in text.split('&').take(Self::MOST_PAIRS) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            if !name.is_empty() {
                query.set(name, &decode(value));
            }
        }
        query
    }

    /// Whether it has no values.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The value called `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        let pair = self.0.iter().find(|pair| pair.0 == name)?;
        Some(&pair.1)
    }

    /// Gives `name` this `value`.
    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|pair| pair.0 == name) {
            Some(pair) => pair.1 = value.to_owned(),
            None => self.0.push((name.to_owned(), value.to_owned())),
        }
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            write!(f, "{}{name}=", if index == 0 { "" } else { "&" })?;
            for byte in value.bytes() {
                if byte.is_ascii_alphanumeric() || b"-._".contains(&byte) {
                    f.write_char(byte.into())?;
                } else {
                    write!(f, "%{:02x}", u32::from(byte))?;
                }
            }
        }
        Ok(())
    }
}

/// A plus is a space only inside a value, so that `seed=+5` is refused as it would be if typed.
fn decode(text: &str) -> String {
    let (mut rest, mut bytes) = (text.as_bytes(), Vec::new());
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    while let [first, after @ ..] = rest {
        rest = after;
        if let (b'%', [high, low, after @ ..]) = (first, after)
            && let (Some(high), Some(low)) = (digit(high), digit(low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else if *first == b'+' && !bytes.is_empty() && !rest.is_empty() {
            bytes.push(b' ');
        } else {
            bytes.push(*first);
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

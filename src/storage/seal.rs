//! The wrapping of every stored value: `version ⇥ fields… ⇥ checksum`.

const VERSION: u32 = 1;

/// Why a stored value can't be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Newer,
    Damaged,
}

/// The 32-bit FNV-1a hash of `parts`, each followed by a line feed. It finds accidents, not forgeries.
pub fn checksum(parts: &[&str]) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    for part in parts {
        let (bytes, mut index) = (part.as_bytes(), 0);
        while index < bytes.len() {
            hash = (hash ^ bytes[index] as u32).wrapping_mul(0x0100_0193);
            index += 1;
        }
        hash = (hash ^ u32::from(b'\n')).wrapping_mul(0x0100_0193);
    }
    hash
}

/// The checksum covers the key too, so a value is good only where it belongs.
pub(super) fn seal(key: &str, body: &str) -> String {
    format!("{VERSION}\t{body}\t{:08x}", checksum(&[key, body]))
}

pub(super) fn is_newer(value: &str) -> bool {
    let version = value.split_once('\t').map(|(version, _)| version.parse());
    version.is_some_and(|version| version.is_ok_and(|version: u32| version > VERSION))
}

pub(super) fn unseal<'a>(key: &str, value: &'a str) -> Result<&'a str, Unreadable> {
    let opened = || {
        let (version, rest) = value.split_once('\t')?;
        let (body, check) = rest.rsplit_once('\t')?;
        let check = u32::from_str_radix(check, 16).ok()?;
        (version.parse() == Ok(VERSION) && check == checksum(&[key, body])).then_some(body)
    };
    opened().ok_or_else(|| match is_newer(value) {
        true => Unreadable::Newer,
        false => Unreadable::Damaged,
    })
}

/// The tab-separated fields of `body`, if there are `N` of them.
pub(super) fn fields<const N: usize>(body: &str) -> Option<[&str; N]> {
    let mut fields = [""; N];
    fill(body, &mut fields).map(|()| fields)
}

fn fill<'a>(body: &'a str, fields: &mut [&'a str]) -> Option<()> {
    let mut parts = body.split('\t');
    for field in fields {
        *field = parts.next()?;
    }
    parts.next().is_none().then_some(())
}

//! The C libraries of Cube Caesar, which were added in the second release.

use parlour::engine::caesar::{CRand, Caesar, Library, Seed, Settings, valid_seed};
use parlour::engine::{EntryError, Field, Game, Record};
use std::str::FromStr;

implement!(Library: Copy + Eq + Default + FromStr<Err = EntryError>);

const _: &[Library] = Library::ALL;
const _: fn(Library) -> &'static str = Library::word;
const _: fn(Library) -> &'static str = Library::system;
const _: fn(Library, Seed) -> CRand = CRand::of;
const _: fn(Settings, Library) -> Settings = Settings::with_library;
const _: fn(&Settings) -> Library = Settings::library;

#[test]
fn each_library_has_its_names_and_its_numbers() {
    for (library, word, system, first) in [
        (Library::Linux, "linux", "Linux", 1_804_289_383),
        (Library::Windows, "windows", "Windows", 41),
        (Library::MacOs, "macos", "macOS", 16_807),
    ] {
        assert!(Library::ALL.contains(&library));
        assert_eq!((library.word(), library.system()), (word, system));
        assert_eq!(word.parse(), Ok(library));
        assert_eq!(CRand::of(library, valid_seed("1").unwrap()).rand(), first);
    }
    assert_eq!("amiga".parse::<Library>(), Err(EntryError::NotOneOf(Field::Library)));
}

#[test]
fn the_library_is_linux_unless_another_is_chosen() {
    assert_eq!([Library::default(), Library::ALL[0]], [Library::Linux; 2]);
    assert_eq!(crate::caesar::settings().library(), Library::Linux);
    let settings = crate::caesar::settings().with_library(Library::Windows);
    assert_eq!(settings.library(), Library::Windows);
    assert_eq!(Caesar::start(settings.clone()).word(), "yvnat");
    let mut record = Record::new(settings);
    record.skip(None);
    assert!(record.transcript().contains("xumzs"));
    assert_eq!("1.l.123.3x3.windows.24-.Kled".parse(), Ok(record));
}

//! The text form of a record: `version.game.settings….moves.name`. See `docs/formats.md`.

use super::notation::{Fields, Symbol};
use super::{AnyMove, RecordError, Setup};

const VERSION: u32 = 1;

/// One move repeated `count` times. The count is above 1 only for moves that involve no decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub step: AnyMove,
    pub count: u32,
}

impl Setup {
    /// Parses the settings in a record's `text`, without replaying its moves.
    ///
    /// # Errors
    /// [`RecordError`] if the version or the settings can't be read.
    pub fn of_record(text: &str) -> Result<Self, RecordError> {
        read(text).map(|(setup, _)| setup)
    }

    /// The text of a record with these settings and no moves. Unlike a `Record`, it needs no game's rules.
    pub(crate) fn empty_record(&self) -> String {
        write(self, "", None)
    }
}

/// Splits `text` into its parsed settings and the unparsed text of its moves.
pub(super) fn read(text: &str) -> Result<(Setup, &str), RecordError> {
    let mut fields = Fields::new(text);
    match fields.next().map(str::parse) {
        Ok(Ok(VERSION)) => Ok((Setup::read(&mut fields)?, fields.moves()?)),
        Ok(Ok(version)) if version > VERSION => Err(RecordError::NewerVersion),
        _ => Err(RecordError::NotARecord),
    }
}

/// Parses the first run in `moves`, and advances `moves` past it.
pub(super) fn take_run(setup: &Setup, moves: &mut &str) -> Option<Run> {
    let digits = moves.bytes().take_while(u8::is_ascii_digit).count();
    let character = char::from(*moves.as_bytes().get(digits)?);
    let number = match digits {
        0 => None,
        _ => Some(moves.get(..digits)?.parse().ok()?),
    };
    *moves = moves.get(digits + 1..)?;
    let (step, count) = match number {
        Some(count @ 1..) if character == Symbol::COUNTED.1 => (setup.no_choice_move(), count),
        _ => (setup.read_move(Symbol(number, character))?, 1),
    };
    Some(Run { step, count })
}

/// Appends the text of `run` to `moves`.
pub(super) fn put_run(run: Run, moves: &mut String) {
    let Symbol(number, character) = match run.step.symbol() {
        Symbol::COUNTED => Symbol(Some(run.count), Symbol::COUNTED.1),
        symbol => symbol,
    };
    if let Some(number) = number {
        *moves += &number.to_string();
    }
    moves.push(character);
}

/// Writes a whole record from its `setup`, the text of its `earlier` runs, and its `last` run.
pub(super) fn write(setup: &Setup, earlier: &str, last: Option<Run>) -> String {
    let mut text = format!("{VERSION}.{}.{earlier}", setup.write());
    if let Some(run) = last {
        put_run(run, &mut text);
    }
    text + "." + setup.name()
}

/// The record `text` with its settings replaced by `setup`, which may differ only in its names.
pub(crate) fn with_setup(text: &str, setup: &Setup) -> Option<String> {
    Some(write(setup, read(text).ok()?.1, None))
}

/// Returns whether `later` is the same game as `earlier` with zero or more further moves. Names are
/// ignored.
///
/// It compares the texts without replaying them, so it is cheap enough to run on every save.
pub(crate) fn continues(later: &str, earlier: &str) -> bool {
    let (Ok((setup, later)), Ok((same, earlier))) = (read(later), read(earlier)) else {
        return false;
    };
    // If `earlier` ends with a count of moves, `later` may have a larger count in that place.
    let fixed = match earlier.strip_suffix(Symbol::COUNTED.1) {
        Some(counted) => counted.trim_end_matches(|it: char| it.is_ascii_digit()),
        None => earlier,
    };
    let count = |moves: &str| {
        let run = take_run(&setup, &mut &moves[fixed.len()..]);
        run.filter(|run| run.step.is_counted()).map(|run| run.count)
    };
    setup.deal() == same.deal() && later.starts_with(fixed) && count(later) >= count(earlier)
}

use super::notation;
use super::{AnyEvent, AnyGame, AnyMove, Game, IllegalMove, Playback, Setup, Turn};
use std::{fmt, str::FromStr};

/// A game as its settings and the moves made. It can only ever hold a legal game.
///
/// Its text form (`Display` and `FromStr`) is what is stored and linked: `1.c.123.3x3.24-.Kled`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    runs: Vec<Run>,
    /// The text of every run but the last, so that saving a move does not write them all again.
    earlier: String,
    steps: usize,
    game: AnyGame,
}

/// The same move made `count` times. Only forced steps come more than one to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub step: AnyMove,
    pub count: u32,
}

impl Record {
    /// The record of a game with these `settings`, before any move.
    pub fn new(settings: impl Into<Setup>) -> Self {
        Self {
            runs: Vec::new(),
            earlier: String::new(),
            steps: 0,
            game: AnyGame::start(settings.into()),
        }
    }

    /// The state after the last move.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// How many moves have been made, forced steps included.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Every move, in order.
    pub fn moves(&self) -> impl Iterator<Item = AnyMove> {
        let each = |run: &Run| std::iter::repeat_n(run.step, run.count as usize);
        self.runs.iter().flat_map(each)
    }

    /// Makes and records the move `next`, and returns what it caused.
    ///
    /// # Errors
    /// [`IllegalMove`] if the rules don't allow it now. The record is then unchanged.
    pub fn play(&mut self, next: impl Into<AnyMove>) -> Result<Vec<AnyEvent>, IllegalMove> {
        self.push(next.into())
    }

    fn push(&mut self, step: AnyMove) -> Result<Vec<AnyEvent>, IllegalMove> {
        let events = self.game.apply(step)?;
        self.steps += 1;
        match self.runs.last_mut() {
            Some(run) if run.step == step && notation::is_counted(step) => run.count += 1,
            last => {
                if let Some(&mut run) = last {
                    notation::put_run(run, &mut self.earlier);
                }
                self.runs.push(Run { step, count: 1 });
            }
        }
        Ok(events)
    }

    /// Makes every move that follows by itself, up to the next player's turn or the end.
    pub fn play_forced(&mut self) {
        while let Turn::Forced(next) = self.game.turn()
            && self.push(next).is_ok()
        {}
    }

    /// Plays on for as long as there is nothing to decide, or `until` that event has happened.
    ///
    /// That takes Cube Caesar and Classic High Card to their end.
    pub fn skip(&mut self, until: Option<AnyEvent>) {
        let step = notation::counted_step(&self.game.setup());
        while let Ok(events) = self.push(step)
            && until.is_none_or(|last| !events.contains(&last))
        {}
    }

    /// Whether `later` is this game, with no or more moves made since.
    pub fn is_prefix_of(&self, later: &Self) -> bool {
        let moves_agree = self.runs.split_last().is_none_or(|(last, earlier)| {
            let continues = |run: &Run| run.step == last.step && run.count >= last.count;
            later.runs.starts_with(earlier) && later.runs.get(earlier.len()).is_some_and(continues)
        });
        moves_agree && self.game.setup() == later.game.setup()
    }

    /// The whole transcript so far.
    pub fn transcript(&self) -> String {
        self.transcript_to(self.steps)
    }

    /// The transcript of the moves before `cursor`.
    pub(crate) fn transcript_to(&self, cursor: usize) -> String {
        let mut playback = Playback::new(self);
        let mut text = playback.game().heading();
        playback.transcribe(self, cursor, &mut text);
        text
    }

    pub(super) fn run(&self, index: usize) -> Option<Run> {
        self.runs.get(index).copied()
    }

    /// The text form, as if the game had been started with `setup`.
    pub(crate) fn text_with(&self, setup: &Setup) -> String {
        notation::write(setup, &self.earlier, self.runs.last().copied())
    }
}

impl Setup {
    /// The settings in a record's `text`, read without replaying its moves.
    ///
    /// # Errors
    /// [`RecordError`] if the version or the settings can't be read.
    pub fn of_record(text: &str) -> Result<Self, RecordError> {
        notation::read(text).map(|(setup, _)| setup)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_with(&self.game.setup()))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    /// Replays `text`. A huge count costs nothing, as the first move past a game's end is refused.
    fn from_str(text: &str) -> Result<Self, RecordError> {
        let (setup, mut moves) = notation::read(text)?;
        let mut record = Self::new(setup.clone());
        while !moves.is_empty() {
            let run = notation::take_run(&setup, &mut moves)
                .ok_or(RecordError::UnknownMove(record.steps + 1))?;
            for _ in 0..run.count {
                let step = record.steps + 1;
                let refused = |why| RecordError::IllegalMove(step, why);
                record.push(run.step).map_err(refused)?;
            }
        }
        Ok(record)
    }
}

/// Why text is not a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It is in a later format than this version knows.
    NewerVersion,
    /// It does not start as a record does.
    NotARecord,
    /// It ends before its last field.
    CutOff,
    /// One of its settings is not allowed.
    Setting(super::EntryError),
    /// The move of this number, from 1, is not one of the game's.
    UnknownMove(usize),
    /// The move of this number, from 1, breaks the rules.
    IllegalMove(usize, IllegalMove),
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NewerVersion => f.write_str("It was made by a newer version of Parlour."),
            Self::NotARecord => f.write_str("It is not the record of a game."),
            Self::CutOff => f.write_str("Its record is cut off."),
            Self::Setting(why) => write!(f, "One of its settings is not allowed. {why}"),
            Self::UnknownMove(step) => write!(f, "Move {step} can't be read."),
            Self::IllegalMove(step, why) => write!(f, "Move {step} breaks the rules: {why}."),
        }
    }
}

impl std::error::Error for RecordError {}

impl From<super::EntryError> for RecordError {
    fn from(why: super::EntryError) -> Self {
        Self::Setting(why)
    }
}

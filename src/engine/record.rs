use super::person::Name;
use super::record_text::{self, Run};
use super::{AnyEvent, AnyGame, AnyMove, Game, IllegalMove, RecordError, Setup, Turn};
use std::{fmt, str::FromStr};

/// A game stored as its settings and the moves made. Every move is checked, so it is always legal.
///
/// Storage and links use its text form (`Display` and `FromStr`), such as `1.c.123.3x3.24-.Kled`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    runs: Vec<Run>,
    /// The cached text of every run except the last, so that saving does not format them all again.
    earlier: String,
    steps: usize,
    /// The settings with the names that the game began with, for its text and its transcript. The
    /// names in `game` are those for the screen, which may have been corrected since.
    recorded: Setup,
    game: AnyGame,
}

impl Record {
    /// The record of a game with these `settings`, before any move.
    pub fn new(settings: impl Into<Setup>) -> Self {
        let recorded = settings.into();
        let game = AnyGame::start(recorded.clone());
        Self { runs: Vec::new(), earlier: String::new(), steps: 0, recorded, game }
    }

    /// Parses `text` by replaying its moves. `shown` gives the settings for [`game`](Self::game)
    /// from the recorded ones, and may change only their names.
    ///
    /// A huge move count can't hang this, because the first move after the end is an error.
    pub(crate) fn read(text: &str, shown: &dyn Fn(&Setup) -> Setup) -> Result<Self, RecordError> {
        let (recorded, mut moves) = record_text::read(text)?;
        let mut record = Self { recorded: recorded.clone(), ..Self::new(shown(&recorded)) };
        while !moves.is_empty() {
            let run = record_text::take_run(&recorded, &mut moves)
                .ok_or(RecordError::UnknownMove(record.steps + 1))?;
            for _ in 0..run.count {
                let step = record.steps + 1;
                let refused = |why| RecordError::IllegalMove(step, why);
                record.push(run.step).map_err(refused)?;
            }
        }
        Ok(record)
    }

    pub(super) fn recorded_setup(&self) -> &Setup {
        &self.recorded
    }

    /// The state after the last move.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The number of moves made, including automatic ones.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Every move, in order.
    pub fn moves(&self) -> impl Iterator<Item = AnyMove> {
        let each = |run: &Run| std::iter::repeat_n(run.step, run.count as usize);
        self.runs.iter().flat_map(each)
    }

    /// Makes and records the move `next`, and returns the events that it caused.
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
            Some(run) if run.step == step && step.is_counted() => run.count += 1,
            last => {
                if let Some(&mut run) = last {
                    record_text::put_run(run, &mut self.earlier);
                }
                self.runs.push(Run { step, count: 1 });
            }
        }
        Ok(events)
    }

    /// Makes every automatic move ([`Turn::Forced`]), until it is a player's turn or the game ends.
    pub fn play_forced(&mut self) {
        while let Turn::Forced(next) = self.game.turn()
            && self.push(next).is_ok()
        {}
    }

    /// Keeps making moves that involve no decision. Stops when a decision is needed, the game ends,
    /// or the event `until` occurs.
    ///
    /// With `None`, this plays Cube Caesar and Classic High Card to the end.
    pub fn skip(&mut self, until: Option<AnyEvent>) {
        let step = self.game.setup().no_choice_move();
        while let Ok(events) = self.push(step)
            && until.is_none_or(|last| !events.contains(&last))
        {}
    }

    /// Returns whether `later` has the same settings and starts with all of this record's moves.
    pub fn is_prefix_of(&self, later: &Self) -> bool {
        let moves_agree = self.runs.split_last().is_none_or(|(last, earlier)| {
            let continues = |run: &Run| run.step == last.step && run.count >= last.count;
            later.runs.starts_with(earlier) && later.runs.get(earlier.len()).is_some_and(continues)
        });
        moves_agree && self.game.setup() == later.game.setup()
    }

    /// Returns the record's text for a link, with last names removed. `first_names` has those of
    /// the people at the table, where they are known: a first name may be more than one word.
    pub(crate) fn text_for_link(&self, first_names: &[Option<Name>]) -> String {
        let setup = self.game.setup();
        let setup = setup.with_first_names(first_names).unwrap_or(setup);
        record_text::write(&setup, &self.earlier, self.runs.last().copied())
    }

    pub(super) fn run(&self, index: usize) -> Option<Run> {
        self.runs.get(index).copied()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = self.runs.last().copied();
        f.write_str(&record_text::write(&self.recorded, &self.earlier, last))
    }
}

impl FromStr for Record {
    type Err = RecordError;

    /// Parses `text` by replaying its moves.
    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::read(text, &Setup::clone)
    }
}

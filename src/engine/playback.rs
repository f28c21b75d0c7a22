use super::{AnyEvent, AnyGame, AnyMove, Game, Record, Setup};

/// A position in a [`Record`], with the state of the game at that point.
///
/// It keeps no earlier states, so its memory use does not grow with their number. Pass its methods
/// the record that it was created from. That record may have gained moves since.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    game: AnyGame,
    events: Vec<AnyEvent>,
    cursor: usize,
    run: usize,
    taken_from_run: u32,
}

impl Playback {
    /// Returns a playback positioned before the first move of `record`.
    pub fn new(record: &Record) -> Self {
        Self::at_start(record.game().setup())
    }

    /// The same with the names that the game began with, which its transcript keeps.
    pub(crate) fn for_transcript(record: &Record) -> Self {
        Self::at_start(record.recorded_setup().clone())
    }

    fn at_start(setup: Setup) -> Self {
        let game = AnyGame::start(setup);
        Self { game, events: Vec::new(), cursor: 0, run: 0, taken_from_run: 0 }
    }

    /// The state of the game at the cursor.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The events caused by the move just before the cursor.
    pub fn events(&self) -> &[AnyEvent] {
        &self.events
    }

    /// The number of moves played back so far.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Applies the next move of `record` and returns it, or returns `None` at the end.
    pub fn step(&mut self, record: &Record) -> Option<AnyMove> {
        let mut run = record.run(self.run)?;
        if self.taken_from_run == run.count {
            run = record.run(self.run + 1)?;
            (self.run, self.taken_from_run) = (self.run + 1, 0);
        }
        self.events = self.game.apply(run.step).ok()?;
        self.taken_from_run += 1;
        self.cursor += 1;
        Some(run.step)
    }

    /// Moves to `cursor`, or to the end of `record` if it is shorter. Going back replays the game
    /// from the start.
    pub fn seek(&mut self, record: &Record, cursor: usize) {
        if cursor < self.cursor {
            *self = Self::at_start(self.game.setup());
        }
        while self.cursor < cursor && self.step(record).is_some() {}
    }

    /// Moves forward through `record` to `cursor`, and appends the transcript of those moves to
    /// `out`.
    pub fn transcribe(&mut self, record: &Record, cursor: usize, out: &mut String) {
        while self.cursor < cursor && self.step(record).is_some() {
            for event in &self.events {
                self.game.transcribe(event, out);
            }
        }
    }
}

impl Record {
    /// The whole transcript so far.
    pub fn transcript(&self) -> String {
        self.transcript_to(self.steps())
    }

    /// The transcript of the moves before `cursor`.
    pub(crate) fn transcript_to(&self, cursor: usize) -> String {
        let mut playback = Playback::for_transcript(self);
        let mut text = playback.game().heading();
        playback.transcribe(self, cursor, &mut text);
        text
    }
}

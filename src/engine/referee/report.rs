use super::lines::excerpt;
use super::rule::{Rule, Rules};
use super::ruling::{Ruling, looping};
use crate::engine::caesar::{Library, Seed, Sides};

/// The referee's findings.
///
/// If the output has several games, the ruling, remarks, seed and dice describe one of them: the
/// first wrong game, or else the first with another bug, or else the first that is not right. The rules tested cover
/// all the games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(super) ruling: Ruling,
    pub(super) tested: Rules,
    pub(super) remarks: Vec<String>,
    pub(super) assumption: Option<String>,
    pub(super) readings: Vec<Reading>,
    pub(super) origin: Option<(Seed, Library)>,
    pub(super) dice: Option<Sides>,
    pub(super) rolls_match: bool,
    /// What a right ruling did not look at.
    pub(super) unchecked: Vec<String>,
    rules: &'static [Rule],
    games: usize,
}

impl Report {
    /// Returns a report on one game. `rules` lists all the rules of that kind of game.
    pub(super) fn new(rules: &'static [Rule], ruling: Ruling, tested: Rules) -> Self {
        Self {
            ruling,
            tested,
            remarks: Vec::new(),
            assumption: None,
            readings: Vec::new(),
            origin: None,
            dice: None,
            rolls_match: false,
            unchecked: Vec::new(),
            rules,
            games: 1,
        }
    }

    /// Combines the reports on `games`, stopping at the first wrong one. Returns `None` if there
    /// are none.
    pub(super) fn of_all(games: &mut dyn Iterator<Item = Self>) -> Option<Self> {
        let mut all = games.next()?;
        let gravity =
            |it: &Self| (it.is_wrong(), it.ruling.finds_a_bug(), it.ruling != Ruling::Right);
        while !all.is_wrong()
            && let Some(next) = games.next()
        {
            let (tested, games) = (all.tested.with(next.tested), all.games + next.games);
            let is_worse = gravity(&next) > gravity(&all);
            all = Self { tested, games, ..if is_worse { next } else { all } };
        }
        Some(all)
    }

    pub(super) fn is_wrong(&self) -> bool {
        matches!(self.ruling, Ruling::Wrong(_))
    }

    pub(super) fn keeps_the_rules(&self) -> bool {
        matches!(self.ruling, Ruling::Right | Ruling::NotConfirmed(_))
    }

    /// The same report, on an output that has this many more `lines` before it.
    pub(super) fn moved_down(mut self, lines: usize) -> Self {
        self.readings.iter_mut().for_each(|reading| reading.line += lines);
        Self { ruling: self.ruling.moved_down(lines), ..self }
    }

    /// The same report, with a remark on any `text` that the program goes on to print without end.
    pub(super) fn looping_on(mut self, text: Option<String>) -> Self {
        self.remarks.extend(text.map(|text| format!("Then {}.", looping(text.trim()))));
        self
    }

    /// If the output is right, one sentence on what the referee did not look at.
    pub fn not_looked_at(&self) -> Option<String> {
        let sentence = || format!("Not looked at: {}.", self.unchecked.join("; "));
        (self.ruling == Ruling::Right).then(sentence)
    }

    /// Whether the output is right, and if not, why.
    pub fn ruling(&self) -> &Ruling {
        &self.ruling
    }

    /// How many games were judged, counting one that is wrong or incomplete.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The rules that the output exercised and obeyed. A broken rule is neither here nor in
    /// [`untested`](Self::untested).
    pub fn tested(&self) -> Vec<Rule> {
        self.rules_where(true)
    }

    /// The rules that the output never exercised, so the program may still get them wrong.
    pub fn untested(&self) -> Vec<Rule> {
        self.rules_where(false)
    }

    /// Notes on things that break no rule but may be useful, such as the seed that gives the word.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    /// The guess that the ruling depends on, if there is one. It should be shown before the ruling.
    pub fn assumption(&self) -> Option<&str> {
        self.assumption.as_deref()
    }

    /// One example of each kind of line that was recognised, so that a misreading can be spotted.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// In Cube Caesar, the seed that gives the word, if one does.
    pub fn seed(&self) -> Option<Seed> {
        self.origin.map(|(seed, _)| seed)
    }

    /// The C library in which [that seed](Self::seed) gives the word.
    pub fn library(&self) -> Option<Library> {
        self.origin.map(|(_, library)| library)
    }

    /// In Cube Caesar, the dice, if they were specified or could be inferred from the output.
    pub fn dice(&self) -> Option<Sides> {
        self.dice
    }

    /// Whether every roll is the one that the seed, library and dice give.
    pub fn rolls_match(&self) -> bool {
        self.rolls_match
    }

    fn rules_where(&self, tested: bool) -> Vec<Rule> {
        let is_broken = |rule| matches!(&self.ruling, Ruling::Wrong(fault) if fault.rule() == rule);
        let belongs = |&rule: &Rule| self.tested.has(rule) == tested && !is_broken(rule);
        self.rules.iter().copied().filter(belongs).collect()
    }
}

/// How one line of an output was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    line: usize,
    meaning: String,
}

impl Reading {
    pub(super) fn new(line: usize, meaning: &str) -> Self {
        Self { line, meaning: excerpt(meaning) }
    }

    /// The line's number, from 1. [`neighbours`](super::neighbours) gives its text.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What it was taken to say, such as "Ada's roll: 4".
    pub fn meaning(&self) -> &str {
        &self.meaning
    }
}

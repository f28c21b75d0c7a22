use super::lines::excerpt;
use super::rule::Rule;
use super::templates::meaning;
use std::fmt;

/// The referee's decision about an output. `Display` gives it as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// Every game in the output is complete, breaks no rule, and is the one that was asked for.
    Right,
    /// This is the first line that breaks a rule.
    Wrong(Fault),
    /// No rule is broken, but a game ends too soon. The string is a template of the next line
    /// expected.
    StopsEarly(String),
    /// The output lacks lines that are needed to check it.
    TooLittle(Shortfall),
    /// The output is right for some dice and wrong for others, and does not show which were used.
    NeedsDice,
    /// No rule is broken, but the game is not the one that its seed gives in C. The rules fix no
    /// formula, so the program may be right. The string says what was found, and its likely causes.
    NotConfirmed(String),
    /// A game ends without ever showing this, such as "the sums". The program is wrong.
    NeverPrints(&'static str),
    /// The output is not that of this game.
    NoGame(NoGame),
}

/// What an output is, when it has no game in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoGame {
    /// It has no text.
    Empty,
    /// It is a program, and not what one printed.
    SourceCode,
    /// It is High Card where Cube Caesar was expected, or the other way round.
    OtherGame,
    /// It is this text, over and over.
    Repeats(String),
}

impl fmt::Display for NoGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "this file is empty",
            Self::SourceCode => "this is C source code. Run it, and check what it prints",
            Self::OtherGame => "this is the other game. Choose that one, and check again",
            Self::Repeats(text) => return write!(f, "{}", looping(text)),
        })
    }
}

/// What to say of a program that prints `text` without end.
pub(super) fn looping(text: &str) -> String {
    format!(
        "your program prints “{text}” over and over. It may have run out of input, or not be reading it"
    )
}

const HOW_TO_CONFIRM: &str = "The rules fix no formula, so your program may be right. To tell, run it \
    twice with one seed and compare: the two games must be the same, and another seed must give another";

impl Ruling {
    /// The line that it is about, counting from 1: one that is wrong, or could not be read.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Wrong(fault) => Some(fault.line),
            Self::TooLittle(shortfall) => shortfall.unread,
            _ => None,
        }
    }

    /// The ruling on a game that ends without any line of this `template`.
    pub(super) fn never_prints(template: &'static str) -> Self {
        Self::NeverPrints(meaning(template).unwrap_or(template))
    }

    /// Whether it shows that the program has a bug.
    pub fn finds_a_bug(&self) -> bool {
        matches!(self, Self::Wrong(_) | Self::StopsEarly(_) | Self::NeverPrints(_))
    }

    /// The same ruling, on an output that has this many more `lines` before it.
    pub(super) fn moved_down(mut self, lines: usize) -> Self {
        match &mut self {
            Self::Wrong(Fault { line, .. })
            | Self::TooLittle(Shortfall { unread: Some(line), .. }) => *line += lines,
            _ => {}
        }
        self
    }
}

impl From<Fault> for Ruling {
    fn from(fault: Fault) -> Self {
        Self::Wrong(fault)
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Right => f.write_str("right"),
            Self::Wrong(fault) => fault.fmt(f),
            Self::StopsEarly(next) => match meaning(next) {
                Some(what) => write!(f, "stops early, before it prints {what}"),
                None => write!(f, "stops early, before “{next}”"),
            },
            Self::NotConfirmed(found) => write!(f, "not confirmed: {found}. {HOW_TO_CONFIRM}"),
            Self::NeverPrints(what) => write!(f, "wrong: your program never prints {what}"),
            Self::NoGame(what) => write!(f, "no game to judge: {what}"),
            Self::TooLittle(lack) => {
                f.write_str("too little to judge: ")?;
                if let Some(line) = lack.unread {
                    write!(f, "line {line} could not be read, and ")?;
                }
                let needed = lack.lines.iter().map(|line| meaning(line).unwrap_or(line));
                write!(f, "it needs {}", needed.collect::<Vec<_>>().join(", "))
            }
            Self::NeedsDice => f.write_str("too little to judge: it needs the dice, like 3x3"),
        }
    }
}

/// A line that breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    line: usize,
    rule: Rule,
    expected: String,
    found: String,
    reason: String,
}

impl Fault {
    pub(super) fn new(line: usize, rule: Rule, expected: &str, found: &str) -> Self {
        let shown = |text: &str| excerpt(if text.is_empty() { "(nothing)" } else { text });
        Self {
            line,
            rule,
            expected: shown(expected),
            found: shown(found),
            reason: format!("{rule}."),
        }
    }

    /// Appends to the reason the `facts` that the rule was applied to.
    pub(super) fn with_facts(mut self, facts: &str) -> Self {
        self.reason = format!("{} {}.", self.reason, excerpt(facts));
        self
    }

    /// The line's number, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The rule that it breaks.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// What should be there, or `(nothing)`.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// What is there, or `(nothing)`.
    pub fn found(&self) -> &str {
        &self.found
    }

    /// The rule in plain sentences, with the rolls or cards that it applies to.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, expected, found, reason, .. } = self;
        write!(f, "line {line}: expected “{expected}”, found “{found}”. {reason}")
    }
}

/// What an output of either game lacks when dots stand for some of its rounds.
pub(super) const EVERY_ROUND: &str = "every round, with none left out";

/// The lines that an output lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub(super) lines: Vec<&'static str>,
    pub(super) example: &'static str,
    pub(super) unread: Option<usize>,
}

impl Shortfall {
    /// Templates of the missing lines, such as `NAME rolled a SUM`.
    pub fn lines(&self) -> &[&'static str] {
        &self.lines
    }

    /// An example output with all the required lines. `...` stands for omitted repetition.
    pub fn example(&self) -> &str {
        self.example
    }
}

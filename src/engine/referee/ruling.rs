use super::lines::excerpt;
use super::rule::Rule;
use std::fmt;

/// The referee's decision about an output. `Display` gives it as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// Every game in the output is complete and breaks no rule.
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
}

impl Ruling {
    /// The line that it is about, counting from 1: one that is wrong, or could not be read.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Wrong(fault) => Some(fault.line),
            Self::TooLittle(shortfall) => shortfall.unread,
            _ => None,
        }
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
            Self::StopsEarly(next) => write!(f, "stops early, before “{next}”"),
            Self::TooLittle(lack) => {
                f.write_str("too little to judge: ")?;
                if let Some(line) = lack.unread {
                    write!(f, "line {line} could not be read, and ")?;
                }
                write!(f, "it needs “{}”", lack.lines.join("”, “"))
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

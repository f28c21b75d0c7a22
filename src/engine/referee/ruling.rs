use super::lines::excerpt;
use super::rule::Rule;
use std::fmt;

/// What the referee makes of an output. `Display` says it in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ruling {
    /// Every game in it is whole, and breaks no rule.
    Right,
    /// This is the first line that breaks a rule.
    Wrong(Fault),
    /// It breaks no rule, but a game stops before this line, given in its general form.
    StopsEarly(String),
    /// It lacks lines that judging needs.
    TooLittle(Shortfall),
    /// It is right with some dice and wrong with others, and does not show which it had.
    NeedsDice,
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Right => f.write_str("right"),
            Self::Wrong(fault) => fault.fmt(f),
            Self::StopsEarly(next) => write!(f, "stops early, before “{next}”"),
            Self::TooLittle(lack) => {
                write!(f, "too little to judge: it needs “{}”", lack.lines.join("”, “"))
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

    /// Follows the rule with the `facts` that it was applied to.
    pub(super) fn given(mut self, facts: &str) -> Self {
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

    /// The rule in plain sentences, with the rolls or cards that bring it into play.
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

/// What an output lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub(super) lines: Vec<&'static str>,
    pub(super) example: &'static str,
}

impl Shortfall {
    /// The lines needed, in their general form: `NAME rolled a SUM`.
    pub fn lines(&self) -> &[&'static str] {
        &self.lines
    }

    /// The outline of an output that has them all, with `...` where more of the same would be.
    pub fn example(&self) -> &str {
        self.example
    }
}

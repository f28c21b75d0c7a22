//! Tells the rolls from every other number in an output.
//!
//! A program prints each kind of number with one `printf`, so numbers that follow the same words form
//! a *column*. The rolls are two columns, one for each side, that take turns.

use super::names::Clause;
use crate::engine::referee::tokens::{Token, is_at, tokens};
use crate::sort::sort_by_key;
use std::cmp::Reverse;
use std::collections::HashMap;

/// These limits keep the search linear. Only the start of each column is compared.
const MOST_COLUMNS: usize = 8;
const MOST_COMPARED: usize = 200;
/// The shortest game has this many rounds. No sums rise for so long, as a count or a total does.
const FEWEST_ROUNDS: usize = 5;
/// A column is mostly of some kind if at most one number in this many is not. The rest may be bugs.
const ONE_EXCEPTION_IN: usize = 5;
/// Sums come in every round, so their column is at least this share of the longest. The longest may
/// hold several numbers of each round.
const LEAST_LENGTH_SHARE: f64 = 1.0 / 3.0;
/// Two columns take turns if the side changes at least this often from one number to the next. It
/// allows for comments that repeat a roll.
const LEAST_ALTERNATION: f64 = 2.0 / 3.0;
const VERBS: &[&str] = &["rol*", "thr*", "toss*", "got", "gets", "score*"];
const NOUNS: &[&str] = &["sum", "total", "dice"];
const DIE_WORDS: &[&str] = &["die", "dice", "d", "cube", "first", "second"];

#[derive(Clone, Copy)]
pub(super) struct Roll {
    /// The index of its clause.
    pub at: usize,
    pub side: usize,
    pub sum: i64,
    /// Whether it is in the transcript's words.
    pub is_phrased: bool,
    /// Whether words follow it in its clause.
    has_more: bool,
}

#[derive(Clone, Default)]
struct Column {
    rolls: Vec<Roll>,
    has_clue: bool,
    /// Whether it looks like the faces of one die.
    is_die: bool,
    /// Whether it has the first number after each name, whatever the verb. Some programs vary that.
    is_any_verb: bool,
    source: Source,
}

/// How a column is related to the faces of two dice, from the weakest sign of sums to the strongest.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    #[default]
    Unrelated,
    /// It is not printed, but added up from them.
    AddedUp,
    /// It is printed, and is their sum.
    PrintedSum,
}

impl Column {
    fn sums(&self) -> impl Iterator<Item = i64> + Clone {
        self.rolls.iter().take(MOST_COMPARED).map(|roll| roll.sum)
    }

    /// Whether it rises as a count or a running total does.
    fn is_rising(&self) -> bool {
        let start: Vec<i64> = self.sums().take(FEWEST_ROUNDS).collect();
        start.len() == FEWEST_ROUNDS
            && start.is_sorted_by(|one, next| one < next)
            && !self.rolls[0].is_phrased
    }

    fn is_mostly(&self, is_so: impl Fn(usize, i64) -> bool) -> bool {
        let exceptions = self.sums().enumerate().filter(|&(index, sum)| !is_so(index, sum));
        exceptions.count() * ONE_EXCEPTION_IN <= self.sums().count()
    }

    /// How much it looks like sums. Each sign outweighs all of those after it.
    fn rank(&self) -> usize {
        let varies = self.sums().any(|sum| sum != self.rolls[0].sum);
        let signs = [
            self.rolls[0].is_phrased,
            self.source == Source::PrintedSum,
            self.source == Source::AddedUp,
            self.has_clue,
            self.sums().all(|sum| (2..=10).contains(&sum)),
            varies,
        ];
        signs.into_iter().fold(0, |rank, sign| 2 * rank + usize::from(sign))
    }
}

/// The rolls in `clauses`: the pair of columns that takes turns and looks most like sums. Whether they
/// keep the rules is no evidence, as a wrong program must not be read until it comes out right.
pub(super) fn read(clauses: &[Clause]) -> Vec<Roll> {
    let [yours, bobs] = columns(clauses).map(candidates);
    let pairs = yours.iter().flat_map(|yours| bobs.iter().map(move |bobs| [yours, bobs]));
    let evidence = |&pair: &[&Column; 2]| {
        let rolls = merged(pair, MOST_COMPARED);
        let changes = rolls.windows(2).filter(|it| it[0].side != it[1].side).count();
        let takes_turns = pair.iter().all(|column| column.rolls[0].is_phrased)
            || changes as f64 >= (rolls.len() - 1) as f64 * LEAST_ALTERNATION;
        (takes_turns, pair[0].rank() + pair[1].rank(), changes, Reverse(rolls.len()))
    };
    let best = pairs.rev().max_by_key(evidence);
    best.map(|pair| without_comments(&merged(pair, usize::MAX), clauses)).unwrap_or_default()
}

/// Each side's columns, in the order in which they begin.
fn columns(clauses: &[Clause]) -> [Vec<Column>; 2] {
    let (mut columns, mut places) = ([Vec::new(), Vec::new()], HashMap::new());
    let mut ordinal = 0;
    for (at, clause) in clauses.iter().enumerate() {
        let Some(side) = clause.side else { continue };
        ordinal = if clause.is_named || clause.round.is_some() { 0 } else { ordinal };
        let words = tokens(clause.text);
        let last_word = words.iter().rposition(|word| !word.is(&["#"]));
        let mut before = Token { text: clause.lead, start: 0 };
        for (index, token) in words.iter().enumerate() {
            let Some(sum) = token.number() else {
                before = if token.is(&["a", "an", "of", "is"]) { before } else { *token };
                continue;
            };
            let gap = words.get(index + 1).map_or("", |next| &clause.text[token.end()..next.start]);
            let is_label = before.is(DIE_WORDS)
                && is_at(&words, index + 1, &["#"])
                && gap.contains([':', '='])
                && !is_at(&words, index.wrapping_sub(1), &["#"]);
            let is_sides = is_at(&words, index + 1, &["x"]) && is_at(&words, index + 2, &["#"])
                || is_at(&words, index + 1, &["side*"]);
            if is_label || is_sides || is_at(&words, index + 1, &["letter*", "round*"]) {
                continue;
            }
            let is_joint = |at: usize| is_at(&words, at, &["and", "a"]);
            let second =
                (index + 1..).find(|&at| !is_joint(at)).filter(|&at| is_at(&words, at, &["#"]));
            let is_joined = second.is_some_and(|at| {
                at > index + 1 || matches!(gap.trim(), "+" | "," | "&" | "][" | "] [" | "] + [")
            });
            let sign = clause.text[..token.start]
                .trim_end()
                .chars()
                .next_back()
                .filter(|it| "/+=(".contains(*it));
            let is_first = ordinal == 0 && clause.is_named;
            let is_phrased = is_first && index == 2 && before.is(&["rolled"]) && !is_joined;
            let roll = Roll { at, side, sum, is_phrased, has_more: Some(index) < last_word };
            let any_verb = (is_first && before.is(VERBS)).then(String::new);
            for word in [Some(format!("{} ", before.text.to_ascii_lowercase())), any_verb]
                .into_iter()
                .flatten()
            {
                let (is_any_verb, is_phrased) = (word.is_empty(), is_phrased && !word.is_empty());
                let place = *places
                    .entry((side, word, ordinal, sign, [clause.is_named, is_joined, is_phrased]))
                    .or_insert_with(|| {
                        let is_die = (is_joined || before.is(DIE_WORDS)) && !is_any_verb;
                        columns[side].push(Column {
                            has_clue: before.is(VERBS) || before.is(NOUNS),
                            is_die,
                            is_any_verb,
                            ..Column::default()
                        });
                        columns[side].len() - 1
                    });
                columns[side][place].rolls.push(Roll { is_phrased, ..roll });
            }
            ordinal += 1;
        }
    }
    columns
}

/// Those of one side's `columns` that could be its sums, and the sums of its dice if it prints those.
fn candidates(mut columns: Vec<Column>) -> Vec<Column> {
    sort_by_key(&mut columns, |column| Reverse((column.rolls[0].is_phrased, column.rolls.len())));
    columns.truncate(MOST_COLUMNS);
    let longest = columns.iter().map(|column| column.rolls.len()).max().unwrap_or(0);
    columns.retain(|column| {
        column.rolls[0].is_phrased
            || column.rolls.len() as f64 > longest as f64 * LEAST_LENGTH_SHARE
    });
    let with_one_verb = columns.iter().filter(|it| !it.is_any_verb).map(|it| it.rolls.len()).max();
    columns.retain(|column| !column.is_any_verb || Some(column.rolls.len()) > with_one_verb);
    let is_faces = |column: &Column| column.is_mostly(|_, face| (0..=5).contains(&face));
    let first = columns.iter().position(|column| column.is_die && is_faces(column));
    let second = first.and_then(|first| {
        let die = &columns[first];
        let is_other = |it: &&Column| it.is_die || it.rolls[0].at == die.rolls[0].at;
        columns[first + 1..]
            .iter()
            .filter(is_other)
            .find(|it| is_faces(it) && it.rolls.len().abs_diff(die.rolls.len()) <= 1)
    });
    if let (Some(first), Some(second)) = (first, second) {
        let add = |(one, other): (&Roll, &Roll)| Roll {
            sum: one.sum.saturating_add(other.sum),
            ..*other
        };
        let rolls: Vec<Roll> = columns[first].rolls.iter().zip(&second.rolls).map(add).collect();
        for column in &mut columns {
            if column.is_mostly(|index, sum| rolls.get(index).is_some_and(|it| it.sum == sum)) {
                column.source = Source::PrintedSum;
            }
        }
        columns.push(Column {
            rolls,
            has_clue: true,
            source: Source::AddedUp,
            ..Column::default()
        });
    }
    columns.retain(|it| {
        !it.is_rising()
            && (it.has_clue
                || it.source > Source::Unrelated
                || it.is_mostly(|_, sum| (2..=10).contains(&sum)))
    });
    columns
}

/// Up to `most` rolls from each of a `pair` of columns, in the order printed.
fn merged(pair: [&Column; 2], most: usize) -> Vec<Roll> {
    let mut rolls =
        pair.iter().flat_map(|column| column.rolls.iter().take(most).copied()).collect();
    sort_by_key(&mut rolls, |roll: &Roll| roll.at);
    rolls
}

/// `rolls` without those that only repeat one to comment on it: "Ada rolled a 6, and gives a letter
/// back". So that the rules at the start of a program go too, a lone roll before round 1 is dropped.
fn without_comments(rolls: &[Roll], clauses: &[Clause]) -> Vec<Roll> {
    let is_heading = |clause: &Clause| clause.round.is_some_and(|(_, starts)| starts);
    let first_heading = clauses.iter().position(is_heading);
    let early = rolls.iter().take_while(|roll| Some(roll.at) < first_heading).count();
    let (mut kept, mut last) = (Vec::<Roll>::new(), [None::<Roll>; 2]);
    for (index, &roll) in rolls.iter().enumerate().skip(usize::from(early == 1)) {
        let is_comment = last[roll.side]
            .filter(|last| roll.has_more && last.sum == roll.sum)
            .is_some_and(|last| {
                let is_out_of_turn = roll.side != kept.len() % 2;
                let is_unanswered =
                    roll.side == 0 && rolls.get(index + 1).is_none_or(|next| next.side == 0);
                match first_heading {
                    Some(_) => {
                        !clauses[rolls[index - 1].at.max(last.at)..=roll.at].iter().any(is_heading)
                            && (is_out_of_turn || roll.side == 0)
                    }
                    None => is_out_of_turn || is_unanswered,
                }
            });
        if !is_comment {
            last[roll.side] = Some(roll);
            kept.push(roll);
        }
    }
    kept
}

//! Identifies the two players of a game, and which of them each phrase is about.

use super::marks::{Mark, PhraseKind};
use crate::engine::referee::phrase::bare;

/// The maximum number of candidate names to consider, which limits the search time.
const MOST_CANDIDATES: usize = 8;
const BOB: &str = "Bob";

/// The player's name and the opponent's, as printed.
pub(super) struct Names<'a>(pub [&'a str; 2]);

impl<'a> Names<'a> {
    /// Finds the two names that have both roll lines and letter lines in `play`, or returns `None`.
    pub(super) fn find(play: &[Mark<'a>]) -> Option<Self> {
        let mut candidates: Vec<&str> = Vec::new();
        for mark in
            play.iter().filter(|mark| matches!(mark.kind, PhraseKind::Roll | PhraseKind::Letters))
        {
            let is_new = !candidates.iter().any(|name| name.eq_ignore_ascii_case(mark.subject));
            if is_new && candidates.len() < MOST_CANDIDATES {
                candidates.push(mark.subject);
            }
        }
        let does = |kind, name| play.iter().any(|mark| mark.kind == kind && is_about(mark, name));
        candidates.retain(|name| does(PhraseKind::Roll, name) && does(PhraseKind::Letters, name));
        let is_bob = |name: &&str| name.eq_ignore_ascii_case(BOB);
        let mut others = candidates.iter().copied().filter(|name| !is_bob(name));
        match (others.next(), candidates.iter().any(is_bob)) {
            (Some(player), true) => Some(Self([player, BOB])),
            (Some(player), false) => match others.next() {
                Some(opponent) => Some(Self([player, opponent])),
                None => rolls_for_both(play, player).then_some(Self([player, BOB])),
            },
            (None, _) => rolls_for_both(play, BOB).then_some(Self([BOB, BOB])),
        }
    }

    /// Returns the side that `mark` is about. If both sides have that name, returns `due`.
    pub(super) fn side(&self, mark: &Mark, due: usize) -> Option<usize> {
        let named = [1 - due, due].into_iter().filter(|&side| is_about(mark, self.0[side]));
        named.max_by_key(|&side| self.0[side].len())
    }

    /// What follows the phrase of `mark`, without the name that opens the next one.
    pub(super) fn after(&self, mark: &Mark<'a>) -> &'a str {
        let names = self.0.iter().filter(|_| mark.runs_on);
        let rests = names.filter_map(|name| strip_name(mark.after.trim_end(), name));
        rests.min_by_key(|rest| rest.len()).unwrap_or(mark.after)
    }

    /// Returns `play` without lines that repeat a roll to comment on it, such as "Ada rolled a 6,
    /// and gives a letter back".
    pub(super) fn without_comments(&self, play: &[Mark<'a>]) -> Vec<Mark<'a>> {
        let is_headed = play.iter().any(|mark| mark.kind == PhraseKind::Round);
        let (mut kept, mut rolled) = (Vec::new(), [None; 2]);
        for mark in play {
            match (mark.kind, self.side(mark, rolled[0].is_some().into())) {
                (PhraseKind::Round, _) => rolled = [None; 2],
                (PhraseKind::Letters, _) if !is_headed => rolled[0] = None,
                (PhraseKind::Roll, Some(side)) => {
                    if rolled[side] == Some(mark.number) && !bare(self.after(mark)).is_empty() {
                        continue;
                    }
                    rolled[1] = None;
                    rolled[side] = Some(mark.number);
                }
                _ => {}
            }
            kept.push(*mark);
        }
        kept
    }

    /// The sums that the two rolled, in order.
    pub(super) fn sums(&self, play: &[Mark]) -> Vec<i64> {
        let rolls = play
            .iter()
            .filter(|mark| mark.kind == PhraseKind::Roll && self.side(mark, 0).is_some());
        rolls.map(|mark| mark.number).collect()
    }
}

/// Whether `mark` is about `name`. Only the end of the word is compared, because a prompt with no
/// newline may be joined to its front.
fn is_about(mark: &Mark, name: &str) -> bool {
    strip_name(mark.subject, name).is_some() && mark.subject.is_empty() == name.is_empty()
}

fn strip_name<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(name.len())?)?;
    end.eq_ignore_ascii_case(name).then_some(rest)
}

/// Whether `name` rolls twice in a round, which means that both sides have that name. Otherwise the
/// other side's lines use wording that is not recognised.
fn rolls_for_both(play: &[Mark], name: &str) -> bool {
    let own = play.iter().filter(|mark| {
        matches!(mark.kind, PhraseKind::Roll | PhraseKind::Letters) && is_about(mark, name)
    });
    let kinds: Vec<PhraseKind> = own.map(|mark| mark.kind).collect();
    kinds.windows(3).any(|run| run == [PhraseKind::Roll, PhraseKind::Roll, PhraseKind::Letters])
}

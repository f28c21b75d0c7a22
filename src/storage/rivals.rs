//! Games that friends have sent as scores to beat.

use super::kind::Kind;
use super::owned::Owned;
use super::seal::{Unreadable, fields};
use super::{Player, Store, checksum};
use crate::engine::Setup;

pub(super) static RIVAL: Kind =
    Kind { check: |body| decode(body).map(drop), ..Kind::plain("parlour.rival.") };

pub(super) static OWNED_RIVALS: Owned = Owned::plain(&RIVAL, |_, body| Some(decode(body).ok()?.0));

/// A friend's finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// What they called themselves, or nothing.
    pub name: String,
    /// What replaying the record gave.
    pub score: u64,
    /// Its settings.
    pub setup: Setup,
    /// The text of its record.
    pub record: String,
}

/// The id of whom it was sent to, and the game.
fn decode(body: &str) -> Result<(String, Rival), Unreadable> {
    let [owner, name, score, record] = fields(body)?;
    let rival = Rival {
        name: name.to_owned(),
        score: score.parse()?,
        setup: Setup::of_record(record)?,
        record: record.to_owned(),
    };
    Ok((owner.to_owned(), rival))
}

impl Store {
    /// Every game that was sent to `player`, highest score first.
    pub fn rivals(&self, player: &Player) -> Vec<Rival> {
        let mut rivals: Vec<Rival> = Vec::new();
        for (owner, rival) in
            self.names(&RIVAL).iter().filter_map(|name| self.read(&RIVAL, name, decode))
        {
            if player.is(&owner) && !rivals.contains(&rival) {
                rivals.insert(rivals.partition_point(|it| it.score >= rival.score), rival);
            }
        }
        rivals
    }

    /// Keeps `rival` for `player`. Doing it again adds nothing.
    pub fn add_rival(&self, player: &Player, rival: &Rival) {
        let body = format!("{}\t{}\t{}\t{}", player.id(), rival.name, rival.score, rival.record);
        self.write(&RIVAL, &format!("{:08x}", checksum(&[&body])), &body);
    }
}

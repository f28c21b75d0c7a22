//! Who sits where, and what they are called.

use super::{Name, Players, Settings};
use crate::engine::random::Purpose;

const GUEST: &str = "Guest";

/// Returns the names of the `players` in seat order. `your_seat` gets `name`, or "Guest" without
/// one. The other seats get Computer1, Computer2 and so on.
pub fn create_players(players: Players, your_seat: usize, name: Option<&Name>) -> Vec<String> {
    names(players, &[your_seat], name, &[], &numbered_computer)
}

pub(super) fn numbered_computer(index: usize) -> String {
    format!("Computer{}", index + 1)
}

/// The names of the `players` in seat order, where `humans` are the seats of you and your `friends`.
/// `computer` names each computer, by its index among them.
pub(super) fn names(
    players: Players,
    humans: &[usize],
    yours: Option<&Name>,
    friends: &[Name],
    computer: &dyn Fn(usize) -> String,
) -> Vec<String> {
    let mut computers = 0;
    let name_of = |seat| match humans.iter().position(|&human| human == seat) {
        Some(0) => yours.map_or(GUEST, Name::as_str).to_owned(),
        Some(place) => friends[place - 1].as_str().to_owned(),
        None => {
            computers += 1;
            computer(computers - 1)
        }
    };
    (0..players.get()).map(name_of).collect()
}

/// Picks random seats for you and then for each friend. In this order, adding a friend does not
/// change anyone else's seat.
pub(super) fn draw_humans(settings: &Settings) -> Vec<usize> {
    let mut free: Vec<usize> = (0..settings.players().get()).collect();
    let yours = settings.stream(Purpose::Seat, 0).index(free.len());
    let mut humans = vec![free.remove(yours)];
    let mut stream = settings.stream(Purpose::Seat, 1);
    for _ in settings.friends() {
        humans.push(free.remove(stream.index(free.len())));
    }
    humans
}

use super::pieces::{RANKS, suit};
use crate::engine::high_card::{Card, Play};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StillOutProps {
    /// The round's plays so far.
    pub plays: Vec<Play>,
    /// The cards of whoever is looking.
    pub own: Vec<Card>,
}

/// Every card in a fixed place under its rank, faint if it is your own or has been played.
#[component]
pub fn StillOut(StillOutProps { plays, own }: &StillOutProps) -> Html {
    let gone = plays.iter().fold(0_u64, |gone, play| gone | 1 << play.card().strength());
    let own = own.iter().fold(0_u64, |own, card| own | 1 << card.strength());
    let suits_left = |rank: usize| {
        let left =
            (4 * rank..4 * rank + 4).rev().filter(|strength| (gone | own) >> strength & 1 == 0);
        let suits: Vec<&str> = left.map(Card::of_strength).map(suit).collect();
        (!suits.is_empty()).then(|| format!(" {}: {}.", RANKS[rank], suits.join(", ")))
    };
    let label: String = (0..RANKS.len()).rev().filter_map(suits_left).collect();
    let label = format!("Not played yet, and not yours.{label}");
    let key = [(None, "Not played yet"), (Some("own"), "Yours"), (Some("gone"), "Played")];
    html! {
            <>
    <div class="still-out" role="img" aria-label={label} translate="no">
                for rank in 0..RANKS.len() {
                    <Rank {rank} gone={gone >> (rank * 4) & 0b1111} own={own >> (rank * 4) & 0b1111} /> } </div>
            <p class="still-out key" aria-hidden="true">
                for (class, meaning) in key {
                    <span><svg {class} viewBox="-12 -12 24 24"><use href="#spades" /></svg>{ meaning }</span>
                }
            </p>
            </>
        }
}

#[derive(Properties, PartialEq)]
struct RankProps {
    rank: usize,
    /// A bit for each suit.
    gone: u64,
    own: u64,
}

#[component]
fn Rank(&RankProps { rank, gone, own }: &RankProps) -> Html {
    html! {
        <span>
            { RANKS[rank] }
            for index in (0..4).rev() {
                <svg
                    class={(gone >> index & 1 == 1).then_some("gone").or((own >> index & 1 == 1).then_some("own"))}
                    viewBox="-12 -12 24 24"
                >
                    <use href={format!("#{}", suit(Card::of_strength(index)))} />
                </svg>
            }
        </span>
    }
}

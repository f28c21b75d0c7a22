use super::{
    pieces::{seat_name, short_name},
    speech,
};
use crate::browser::files;
use crate::engine::Playback;
use crate::engine::high_card::{HighCard, declare_winner};
use crate::ui::columns::{self, Align};
use crate::ui::components::{Button, Grid, More, Panel};
use crate::ui::words::count;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties)]
pub struct ScoresProps {
    pub shown: Rc<Playback>,
}

/// The scores change only when a hand is won, so the moves in between need not render them again.
impl PartialEq for ScoresProps {
    fn eq(&self, other: &Self) -> bool {
        let [one, other] = [self, other].map(|it| it.shown.game().get().map(HighCard::totals));
        one == other
    }
}

/// The scores so far, with a column for each player, yours first, and a row for each finished
/// round.
#[component]
pub fn Scores(ScoresProps { shown }: &ScoresProps) -> Html {
    let Some(game) = shown.game().get::<HighCard>() else {
        return Html::default();
    };
    let (players, rows, you) = (game.names().len(), game.rounds_finished(), game.your_seat());
    let seats = move || (0..players).map(move |place| (you + place) % players);
    let heads = seats().map(|seat| match game.humans().contains(&seat) {
        true if game.humans().len() == 1 => "You".into(),
        true => seat_name(game, seat).into(),
        false => short_name(game, seat).unwrap_or_default(),
    });
    let columns: Vec<AttrValue> = std::iter::once("Round".into()).chain(heads).collect();
    let foot = html! {
        <>
            <td>{ "Total" }</td>
            for seat in seats() {
                <td>{ game.totals()[seat] as usize }</td>
            }
        </>
    };
    let (paged, saved) = (shown.clone(), shown.clone());
    let row = move |index: usize| {
        let scores = paged.game().get::<HighCard>().map_or(&[][..], |game| game.scores(index + 1));
        html! {
            <>
                <td>{ index + 1 }</td>
                for &won in seats().filter_map(|seat| scores.get(seat)) {
                    <td>{ usize::from(won) }</td>
                }
            </>
        }
    };
    let download =
        move |()| files::download("temp.txt", &saved.game().get().map(as_text).unwrap_or_default());
    let more = html! { <More><Button label="Download temp.txt" onclick={download} /></More> };
    // With only one round, the seats or the result already show every score.
    if game.settings().rounds().get() == 1 {
        return html! { if rows > 0 { <div class="leave">{ more }</div> } };
    }
    html! { <Panel title="Hands won">
            if rows > 0 {
                <p class="note">{ standing(game) }</p>
            }
            <div class={(players > 5).then_some("wide")}>
                <Grid
                    name="Scores by round"
                    {columns}
                    {rows}
                    {row}
                    {foot}
                    page_rows={if players > 12 { 4 } else { 8 }}
                    follows=true
                />
            </div>
            if rows > 0 {
                { more }
            }
        </Panel>
    }
}

/// A sentence that says who is ahead, which is hard to see among fifty columns.
fn standing(game: &HighCard) -> String {
    let totals = game.totals();
    let (leaders, yours) = (declare_winner(totals), totals[game.your_seat()]);
    let top = leaders.first().map_or(0, |&seat| totals[seat]);
    let who = match leaders.as_slice() {
        &[seat] => speech::name(game, seat).to_owned(),
        several => format!("{} players", several.len()),
    };
    let place = totals.iter().filter(|&&total| total > yours).count() + 1;
    let hands = |total: u32| count(total as usize, "hand");
    let first = format!("In first place: {who}, with {}.", hands(top));
    match game.humans() {
        [_] if place > 1 => {
            format!(
                "{first} You have {}, and are number {place} of {}.",
                hands(yours),
                totals.len()
            )
        }
        _ => first,
    }
}

fn as_text(game: &HighCard) -> String {
    let mut rows = vec![[&["Round".to_owned()], game.names()].concat()];
    for round in 1..=game.rounds_finished() {
        let scores = game.scores(round).iter().map(u8::to_string);
        rows.push(std::iter::once(round.to_string()).chain(scores).collect());
    }
    columns::aligned(&rows, |_| Align::Right)
}

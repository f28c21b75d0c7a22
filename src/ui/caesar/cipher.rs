use super::speech;
use super::tiles::Tiles;
use crate::engine::caesar::{ALPHABET, Caesar, Side, WORD_LENGTH};
use crate::ui::components::Headline;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CipherProps {
    pub game: Caesar,
    pub loser: Side,
}

/// The ending: who lost, and their word turning into its cipher a letter at a time.
#[component]
pub fn Cipher(&CipherProps { ref game, loser }: &CipherProps) -> Html {
    let title = match loser {
        Side::You => "You lose",
        Side::Bob => "You win!",
    };
    let (word, encrypted) = (game.word(), game.encrypted().unwrap_or_default());
    let shift = game.total(loser) % ALPHABET;
    let alphabet = html! {
        for (index, letter) in ('a'..='z').enumerate() {
            <i style={format!("--i:{index}")}>{letter}</i>
        }
    };
    html! {
        <>
            <Headline {title} detail={speech::spelt(game, loser)} />
            // The inner ring turns until each letter faces its cipher.
            <div class="wheel" style={format!("--shift:{shift}")} aria-hidden="true" translate="no">
                <div class="ring">{&alphabet}</div>
                <div class="ring inner">{alphabet}</div>
                <p class="hub">{format!("+{shift}")}</p>
            </div>
            <div class="cipher">
                <Tiles word={word.to_owned()} held=0 label={format!("The word is {word}")} />
                <div class="secret">
                    <Tiles
                        word={encrypted.clone()}
                        held={WORD_LENGTH}
                        label={format!("The encrypted word is {encrypted}")}
                    />
                </div>
            </div>
            <p class="detail">{speech::working(game, loser)}</p>
        </>
    }
}

use super::tiles::Tiles;
use crate::engine::caesar::WORD_LENGTH;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CipherProps {
    pub shift: u32,
    pub encrypted: AttrValue,
}

/// An animated cipher wheel that turns by `shift` letters, and the encrypted word.
#[component]
pub fn Cipher(CipherProps { shift, encrypted }: &CipherProps) -> Html {
    let alphabet = html! {
        for (index, letter) in ('a'..='z').enumerate() {
            <i style={format!("--i:{index}")}>{ letter }</i>
        }
    };
    html! {
        <>
            <div
                class="wheel"
                style={format!("--shift:{shift}")}
                aria-hidden="true"
                translate="no"
            >
                <div class="letters">{ alphabet.clone() }</div>
                <div class="letters inner">{ alphabet }</div>
                <p class="hub">{ format!("+{shift}") }</p>
            </div>
            <div class="secret">
                <Tiles
                    word={encrypted}
                    held={WORD_LENGTH}
                    label={format!("The encrypted word is {encrypted}")}
                />
            </div>
        </>
    }
}

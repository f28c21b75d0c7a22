use crate::browser::page;
use crate::storage::Slot;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RulesProps {
    pub slot: Slot,
}

/// A game's rules, copied from the rules page in `index.html` so that they are written only once.
#[component]
pub fn Rules(RulesProps { slot }: &RulesProps) -> Html {
    let text = page::find(&format!("#rules-{}", slot.name())).map(|rules| rules.inner_html());
    html! { <div class="prose">{ Html::from_html_unchecked(text.unwrap_or_default().into()) }</div> }
}

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct MoreProps {
    pub children: Html,
}

/// Keeps rarely used controls out of sight until they are asked for.
#[component]
pub fn More(MoreProps { children }: &MoreProps) -> Html {
    html! {
        <details class="more-controls">
            <summary>{ "More" }</summary>
            <div class="row">{ children.clone() }</div>
        </details>
    }
}

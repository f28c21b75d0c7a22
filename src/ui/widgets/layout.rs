use super::next_link;

use yew::prelude::*;

/// Several things in a row, with no element around them.
pub fn all<const N: usize>(parts: [Html; N]) -> Html {
    list(parts.into())
}

fn list(parts: Vec<Html>) -> Html {
    Html::from_iter(parts)
}

/// What `content` makes if it is `wanted`, and otherwise nothing.
pub fn when(wanted: bool, content: impl FnOnce() -> Html) -> Html {
    if wanted { content() } else { Html::default() }
}

/// The coach's words. The element stays while it is empty, so that they are read out as they come.
pub fn advice(text: &str) -> Html {
    html! { <p class="hint" role="status">{(!text.is_empty()).then_some(text)}</p> }
}

pub fn group(class: &'static str, content: Html) -> Html {
    html! { <div {class}>{content}</div> }
}

pub fn line(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{text}</p> }
}

pub fn span(class: &'static str, text: &str) -> Html {
    html! { <span {class}>{text}</span> }
}

/// A table's headline, with a line of detail under it.
pub fn say(headline: &str, detail: &str) -> Html {
    html! { <div class="say"><h2>{headline}</h2>{line("detail", detail)}</div> }
}

/// A player's name, kept apart so that no script can move the `figure` beside it.
pub fn seat_label(name: Html, figure: &str, yours: bool) -> Html {
    let class = if yours { "label yours" } else { "label" };
    html! { <p {class}><bdi translate="no">{name}</bdi>{span("figure", figure)}</p> }
}

pub fn panel(title: &str, content: Html) -> Html {
    html! { <section class="panel"><h2>{title}</h2>{content}</section> }
}

/// A page that can only explain itself and lead away.
pub fn dead_end(headline: &str, why: &str) -> Html {
    let message = html! { <div role="alert">{say(headline, why)}</div> };
    let way_on = next_link("Back to the lobby", "#/");
    group("panel dead-end", all([message, way_on]))
}

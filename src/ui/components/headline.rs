use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HeadlineProps {
    pub title: AttrValue,
    pub detail: AttrValue,
    /// A hint, or a line that teaches. It is read out as it comes, and takes the detail's place.
    #[prop_or_default]
    pub advice: Option<String>,
}

/// What a table has to say, with a line of detail under it.
#[component]
pub fn Headline(props: &HeadlineProps) -> Html {
    html! {
        <div class="say">
            <h2>{ &props.title }</h2>
            <p class="hint" aria-live="polite">{ props.advice.as_deref() }</p>
            <p class="detail">{ &props.detail }</p>
        </div>
    }
}

use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HeadlineProps {
    pub title: AttrValue,
    pub detail: AttrValue,
    /// A hint or a tutorial line. It replaces `detail`, and screen readers announce it.
    #[prop_or_default]
    pub advice: Option<String>,
}

/// A title that says what is happening, with a line of detail under it.
#[component]
pub fn Headline(props: &HeadlineProps) -> Html {
    html! {
        <div class="headline">
            <h2>{ &props.title }</h2>
            <p class="hint" aria-live="polite">{ props.advice.as_deref() }</p>
            <p class="detail">{ &props.detail }</p>
        </div>
    }
}

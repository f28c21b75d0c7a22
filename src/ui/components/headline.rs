use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HeadlineProps {
    pub title: AttrValue,
    pub detail: AttrValue,
}

/// What a table has to say, with a line of detail under it.
#[component]
pub fn Headline(HeadlineProps { title, detail }: &HeadlineProps) -> Html {
    html! {
        <div class="say">
            <h2>{title}</h2>
            <p class="detail">{detail}</p>
        </div>
    }
}

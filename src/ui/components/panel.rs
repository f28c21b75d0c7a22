use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PanelProps {
    pub title: AttrValue,
    pub children: Html,
}

#[component]
pub fn Panel(PanelProps { title, children }: &PanelProps) -> Html {
    html! {
        <section class="panel">
            <h2>{ title }</h2>
            { children.clone() }
        </section>
    }
}

use super::headline::HeadlineProps;
use super::{Headline, LinkButton};
use yew::prelude::*;

/// An error page, with an explanation and a link to leave by.
#[component]
pub fn DeadEnd(HeadlineProps { title, detail, .. }: &HeadlineProps) -> Html {
    html! {
        <div class="panel dead-end">
            <div role="alert" aria-live="assertive">
                <Headline {title} {detail} />
            </div>
            <LinkButton label="Back to the lobby" href="#/" primary=true />
        </div>
    }
}

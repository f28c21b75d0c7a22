use crate::browser::page;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PortalProps {
    /// The id of a place that `index.html` leaves.
    pub host: AttrValue,
    pub children: Html,
}

/// Draws its children in a part of the page that is plain HTML.
#[component]
pub fn Portal(PortalProps { host, children }: &PortalProps) -> Html {
    let host = page::find(&format!("#{host}"));
    host.map(|host| create_portal(children.clone(), host.into())).unwrap_or_default()
}

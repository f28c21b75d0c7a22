use crate::browser::page;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PortalProps {
    /// The id of an empty element in `index.html`.
    pub host: AttrValue,
    pub children: Html,
}

/// Renders its children into an element of `index.html` that is outside the app's root.
#[component]
pub fn Portal(PortalProps { host, children }: &PortalProps) -> Html {
    let host = page::find(&format!("#{host}"));
    host.map(|host| create_portal(children.clone(), host.into())).unwrap_or_default()
}

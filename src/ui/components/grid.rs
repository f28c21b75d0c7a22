use super::Button;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct GridProps {
    /// The accessible name of the `<table>`.
    pub name: &'static str,
    pub columns: Vec<AttrValue>,
    pub rows: usize,
    /// Renders the `<td>`s of the row with this index. It is only called for the rows on screen.
    pub row: Callback<usize, Html>,
    #[prop_or(10)]
    pub page_rows: usize,
    /// Whether it opens on its last rows and follows new ones.
    #[prop_or_default]
    pub follows: bool,
    /// The `<td>`s of a footer row, which is shown on every page.
    #[prop_or_default]
    pub foot: Option<Html>,
    /// The page that it opens on, from 0.
    #[prop_or_default]
    pub first_page: usize,
    /// Called with the new page number when the page changes.
    #[prop_or_default]
    pub on_turn: Callback<usize>,
}

/// A paginated `<table>`. Only one page is rendered, so a thousand rows cost no more than ten.
#[component]
pub fn Grid(props: &GridProps) -> Html {
    let turned = use_state(|| props.first_page);
    let (rows, size) = (props.rows, props.page_rows);
    let last_page = rows.saturating_sub(1) / size;
    let page = (*turned).min(last_page);
    let (near, far) = (page * size, rows.min((page + 1) * size));
    let mut pages = [0, page.saturating_sub(1), last_page.min(page + 1), last_page];
    let mut shown = near..far;
    if props.follows {
        pages.reverse();
        shown = rows - far..rows - near;
    }
    let turn_to = |page: usize| {
        let turned = turned.setter();
        props.on_turn.reform(move |()| {
            turned.set(page);
            page
        })
    };
    // Keys are counted from the end where no rows are added, so a row keeps its key and the focus
    // when new rows arrive.
    let key = |index| if props.follows { index } else { rows - index };
    html! {
        <>
            <div class="grid" role="region" aria-label={props.name} tabindex="0">
                <table>
                    <thead>
                        <tr>
                            for column in &props.columns {
                                <th>{ column }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for index in shown.clone() {
                            <tr key={key(index)}>{ props.row.emit(index) }</tr>
                        }
                    </tbody>
                    if let Some(foot) = props.foot.clone() {
                        <tfoot>
                            <tr>{ foot }</tr>
                        </tfoot>
                    }
                </table>
            </div>
            if last_page > 0 {
                <div class="pager">
                    for (label, page) in ["First", "Previous", "Next", "Last"].into_iter().zip(pages) {
                        <Button {label} onclick={turn_to(page)} />
                    }
                    <span class="status">
                        { format!("{} to {} of {rows}", shown.start + 1, shown.end) }
                    </span>
                </div>
            }
        </>
    }
}

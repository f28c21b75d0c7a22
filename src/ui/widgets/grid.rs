use super::{all, button, group, span, when};
use crate::ui::hooks::use_model;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct GridProps {
    /// Names the table for screen readers.
    pub name: &'static str,
    pub head: Vec<Html>,
    pub rows: usize,
    /// The cells of the row with this index. Only the rows on view are asked for.
    pub row: Callback<usize, Vec<Html>>,
    #[prop_or(10)]
    pub page_rows: usize,
    /// Whether it opens on its last rows and follows new ones.
    #[prop_or_default]
    pub follows: bool,
    /// A row under every page.
    #[prop_or_default]
    pub foot: Vec<Html>,
}

/// A table drawn a page at a time, so that a thousand rows cost no more than ten.
#[function_component]
pub fn Grid(props: &GridProps) -> Html {
    let turned = use_model(|| 0_usize);
    let (rows, size) = (props.rows, props.page_rows);
    let last_page = rows.saturating_sub(1) / size;
    let page = (*turned.get()).min(last_page);
    let (near, far) = (page * size, rows.min((page + 1) * size));
    let (first, end) = match props.follows {
        true => (rows - far, rows - near),
        false => (near, far),
    };
    let pager = when(last_page > 0, || {
        let turn = |label, page: usize| button(label, turned.callback(move |to, ()| *to = page));
        let mut pages = [
            0,
            page.saturating_sub(1),
            last_page.min(page + 1),
            last_page,
        ];
        if props.follows {
            pages.reverse();
        }
        let place = format!("{} to {end} of {rows}", first + 1);
        let parts = [
            turn("First", pages[0]),
            turn("Previous", pages[1]),
            turn("Next", pages[2]),
            turn("Last", pages[3]),
            span("status", &place),
        ];
        group("pager", all(parts))
    });
    // Counted from the end that stays put, a row keeps its key, and the focus, as new ones come.
    let key = |index| if props.follows { index } else { rows - index };
    let body = (first..end).map(|index| row(key(index), "td", props.row.emit(index)));
    html! {
        <>
            <div class="grid" role="region" aria-label={props.name} tabindex="0">
                <table>
                    <thead>{row(0, "th", props.head.clone())}</thead>
                    <tbody>{body.collect::<Html>()}</tbody>
                    if !props.foot.is_empty() {
                        <tfoot>{row(0, "td", props.foot.clone())}</tfoot>
                    }
                </table>
            </div>
            {pager}
        </>
    }
}

/// With a `key`, a table that follows a game swaps one row rather than rewriting them all.
fn row(key: usize, tag: &'static str, cells: Vec<Html>) -> Html {
    let cell = |content: Html| match tag {
        "th" => html! { <th>{content}</th> },
        _ => html! { <td>{content}</td> },
    };
    html! { <tr {key}>{cells.into_iter().map(cell).collect::<Html>()}</tr> }
}

use super::names;
use crate::engine::high_card::PrizeTable;
use crate::storage::results::tables::TableResults;
use crate::ui::components::Panel;
use crate::ui::context::AppContext;
use yew::prelude::*;

/// For the history, the player's wins at each table, once they have played at any.
pub fn table_record(app: &AppContext) -> Html {
    let results = TableResults::of(&app.store, &app.player);
    let row = |table: PrizeTable| {
        let (played, won) = results.at(table);
        html! {
            <tr>
                <td>
                    <a href={format!("#/prizes?table={table}")}>
                        <span class="strong">{ format!("Table {table}") }</span>
                        <span class="note" translate="no">{ names(table) }</span>
                    </a>
                </td>
                <td>{ if played == 0 { "Not played".to_owned() } else { format!("Won {won} of {played}") } }</td>
            </tr>
        }
    };
    html! {
        if results != TableResults::default() {
            <Panel title="Prizes: your tables">
                <table class="games"><tbody>{ for PrizeTable::ALL.map(row) }</tbody></table>
            </Panel>
        }
    }
}

use study::analysis::Grid;
use yew::prelude::*;

/// A table that scrolls sideways by itself where the screen is narrow.
pub fn table(grid: &Grid) -> Html {
    html! {
        <div class="scroll results-grid" tabindex="0" role="group" aria-label={grid.title.clone()}>
            <table>
                <caption>{&grid.title}</caption>
                <thead><tr>for name in &grid.head { <th scope="col">{name}</th> }</tr></thead>
                <tbody>
                    for row in &grid.rows {
                        <tr>
                            <th scope="row">{&row[0]}</th>
                            for cell in &row[1..] { <td>{cell}</td> }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

use yew::prelude::*;

/// A chart's numbers as a table: a heading for each column, and a name and cells for each row.
pub(super) fn table(
    title: &str,
    headings: &mut dyn Iterator<Item = &AttrValue>,
    rows: &mut dyn Iterator<Item = (AttrValue, Vec<String>)>,
) -> Html {
    html! {
        <div class="scroll" tabindex="0" role="group" aria-label={format!("{title}, as a table")}>
            <table>
                <thead><tr>for heading in headings { <th scope="col">{heading}</th> }</tr></thead>
                <tbody>
                    for (name, cells) in rows {
                        <tr><th scope="row">{name}</th>for cell in cells { <td>{cell}</td> }</tr>
                    }
                </tbody>
            </table>
        </div>
    }
}

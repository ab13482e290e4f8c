//! Hind and Harvey's Table III.

use study::Form;
use yew::prelude::*;

use crate::chart::decimal;

const PEOPLE: f64 = 11.0;

/// In the survey's order: each group's total, evolved waves first, and the p-value.
const TOTALS: [(f64, f64, f64); 7] = [
    (149.0, 120.0, 0.19),
    (152.0, 115.0, 0.06),
    (107.0, 86.0, 0.21),
    (18.0, 33.0, 0.19),
    (72.0, 86.0, 0.41),
    (23.0, 32.0, 0.34),
    (179.0, 167.0, 0.38),
];

pub fn table_three() -> Html {
    let form = Form::Full.questionnaire();
    html! {
        <>
            <table>
                <caption class="chart-title">{"What the paper's players said"}</caption>
                <thead>
                    <tr>
                        for heading in ["Score", "Evolved", "Designer's", "p"] { <th scope="col">{heading}</th> }
                    </tr>
                </thead>
                <tbody>
                    for (component, (evolved, designed, p)) in form.components.iter().zip(TOTALS) {
                        <tr>
                            <th scope="row">{&component.name}</th>
                            for total in [evolved, designed] {
                                <td>{decimal(total / PEOPLE / component.items.len() as f64, 1)}</td>
                            }
                            <td>{decimal(p, 2)}</td>
                        </tr>
                    }
                </tbody>
            </table>
            <p class="note">
                {"Hind and Harvey's Table III, with its totals divided by 11 people and by each score's \
                  statements to give 0–4. No difference was significant. Those people played the authors' \
                  own game and answered the GEQ itself, so compare the pattern, not the numbers."}
            </p>
        </>
    }
}

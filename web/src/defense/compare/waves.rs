//! What the director saw and sent, wave by wave.

use defense::Attempt;
use yew::prelude::*;

use crate::chart::decimal;
use crate::defense::tally;

pub fn table(attempt: &Attempt, scripted: bool) -> Html {
    let title = if scripted {
        "What you had and the script sent"
    } else {
        "What the director saw and sent"
    };
    html! {
        <div class="scroll" tabindex="0" role="group" aria-label={title}>
            <table class="defense-waves">
                <caption class="chart-title">{title}</caption>
                <thead>
                    <tr>
                        for heading in ["Wave", "Towers", "Units", "Lives lost", "Path"] {
                            <th scope="col">{heading}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for (number, wave) in (1u32..).zip(&attempt.waves) {
                        <tr>
                            <th scope="row">{number}</th>
                            <td>{tally::towers(wave.saw)}</td>
                            <td>{tally::units(wave.sent)}</td>
                            <td>{wave.lives_lost}</td>
                            <td>{decimal(100.0 * wave.completion.value(), 0)}{"%"}</td>
                        </tr>
                    }
                </tbody>
            </table>
            <p class="note">{"An upgraded tower counts twice."}</p>
        </div>
    }
}

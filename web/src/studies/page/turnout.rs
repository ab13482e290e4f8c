//! How many people have joined and finished each arm.

use study::{Design, Results};
use yew::prelude::*;

use crate::chart::count;
use crate::studies::store::Shelf;
use crate::take::links;

pub fn turnout(Results { study, records, withdrawn, .. }: &Results, shelf: Shelf) -> Html {
    let mut counts = vec![[0; 3]; study.arms.len()];
    for record in records {
        for (round, arm) in study.order(record.group).into_iter().enumerate() {
            // Within participants, an arm is finished with its own play and survey.
            let finished = match study.protocol.design {
                Design::Between => record.is_finished(study),
                Design::Within => record.stage() >= 2 * (round + 1),
            };
            counts[arm][0] += 1;
            counts[arm][1] += u64::from(finished);
        }
    }
    for arm in withdrawn.iter().flat_map(|marker| study.order(marker.group)) {
        counts[arm][2] += 1;
    }
    html! {
        <section class="card">
            <h2>{"Who has taken part"}</h2>
            <table class="studies-turnout">
                <thead><tr><th>{"Arm"}</th><th>{"Joined"}</th><th>{"Finished"}</th><th>{"Withdrew"}</th></tr></thead>
                <tbody>
                    for (index, (arm, counts)) in study.arms.iter().zip(counts).enumerate() {
                        <tr>
                            <th scope="row">
                                {&arm.name}{if arm.control { " (control) " } else { " " }}
                                <a href={links::preview(study, index as u32)} target="_blank"
                                    aria-label={format!("Preview {}", arm.name)}>{"Preview"}</a>
                            </th>
                            for number in counts { <td>{count(number)}</td> }
                        </tr>
                    }
                </tbody>
            </table>
            <p class="note">
                if records.iter().any(|record| record.simulated) { <b>{"Includes simulated participants. "}</b> }
                if let (Some(places), Shelf::Collector) = (study.protocol.places, shelf) {
                    {format!("Places per arm: {places}. ")}
                }
                if shelf == Shelf::Browser { {"People count once you import their files. "} }
                {"Previews never count."}
            </p>
        </section>
    }
}

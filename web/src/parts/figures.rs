use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FiguresProps {
    /// Each number as it is to be shown, and what it is.
    pub figures: Vec<(String, &'static str)>,
}

/// A row of headline numbers.
#[component]
pub fn Figures(props: &FiguresProps) -> Html {
    html! {
        <dl class="figures">
            for (value, label) in &props.figures {
                <div><dt>{*label}</dt><dd>{value}</dd></div>
            }
        </dl>
    }
}

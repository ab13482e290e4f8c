use gloo::timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ScrubberProps {
    /// From 0 to `end`, both included.
    pub position: usize,
    pub end: usize,
    /// The position in words, such as "Turn 4 of 31".
    pub label: AttrValue,
    /// How long playing stays on this position, in milliseconds.
    pub dwell: u32,
    pub on_seek: Callback<usize>,
}

/// Play, pause, step and a slider for a replay. It starts paused.
#[component]
pub fn Scrubber(props: &ScrubberProps) -> Html {
    let ScrubberProps { position, end, dwell, .. } = *props;
    let wanted = use_state(|| false);
    let playing = *wanted && position < end;
    let on_seek = props.on_seek.clone();
    use_effect_with((playing, position), move |_| {
        let timer = playing.then(|| Timeout::new(dwell, move || on_seek.emit(position + 1)));
        move || drop(timer)
    });
    let (pause, on_seek) = (wanted.setter(), props.on_seek.clone());
    let seek = Callback::from(move |position: usize| {
        pause.set(false);
        on_seek.emit(position.min(end));
    });
    let on_seek = props.on_seek.clone();
    let toggle = move |_| {
        if !playing {
            on_seek.emit(if position == end { 0 } else { position + 1 });
        }
        wanted.set(!playing);
    };
    let slide = |event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    };
    let icon = |path: &'static str| {
        html! { <svg viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
    };
    html! {
        <div class="scrubber" role="group" aria-label="Replay controls">
            <button type="button" aria-label="Step back"
                onclick={seek.reform(move |_| position.saturating_sub(1))}>
                {icon("M3 3h2v10H3zM13 3v10L6 8z")}
            </button>
            <button type="button" class="primary" aria-label={if playing { "Pause" } else { "Play" }}
                onclick={toggle}>
                {icon(if playing { "M3 2h4v12H3zM9 2h4v12H9z" } else { "M4 2l10 6-10 6z" })}
            </button>
            <button type="button" aria-label="Step forward" onclick={seek.reform(move |_| position + 1)}>
                {icon("M11 3h2v10h-2zM3 3v10l7-5z")}
            </button>
            <label>
                <span>{&props.label}</span>
                <input type="range" max={end.to_string()} value={position.to_string()} aria-label="Position"
                    aria-valuetext={&props.label} oninput={seek.reform(slide)} />
            </label>
        </div>
    }
}

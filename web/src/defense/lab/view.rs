//! Draws the lab.

use yew::prelude::*;

use super::charts::{Fitness, SpeciesChart};
use super::controls::{Command, Controls};
use super::form::Form;
use super::lanes::LanesView;
use super::probe::Probe;
use super::takeaway::Takeaway;
use super::{Lab, Message, words};
use crate::lab::{HowItWorks, Part, Shown, editor};
use crate::parts::{Notice, Tone};

impl Lab {
    pub(super) fn draw(&self, link: &html::Scope<Self>) -> Html {
        let (setup, on_edit) = (self.setup, &self.on_edit);
        let progress = self.status.as_ref().map(|status| status.progress.clone());
        let current =
            self.status.clone().filter(|status| status.progress.settings == setup.settings);
        let training = self.status.as_ref().is_some_and(|status| status.running);
        let (champion, title) = &self.champion;
        let director = setup.settings.director;
        let words = words::about(director);
        let trained = progress.as_ref().filter(|progress| {
            !self.guest && progress.champion.is_some() && progress.settings.director == director
        });
        let harder = trained.is_none_or(|progress| progress.is_harder());
        let on_command = link.callback(Message::Command);
        html! {
            <>
                if let Some(fault) = &self.failure {
                    <Notice tone={Tone::Error}>
                        <p>{format!("Training broke off: {fault}. It can carry on, to the same champion.")}</p>
                        <button type="button" onclick={on_command.reform(|_| Command::Run)}>
                            {"Carry on with new workers"}
                        </button>
                    </Notice>
                }
                <div class="lab">
                    <Controls status={current.clone()} speed={setup.pace.speed} on_command={&on_command}
                        on_speed={editor(&setup, on_edit, |setup, to| setup.pace.speed = to)} />
                    <div class="lab-side">
                        <Form {setup} disabled={training} {on_edit} />
                        <HowItWorks learner="NEAT" svg={include_str!("generations.svg")} idea={words::IDEA}
                            steps={words.steps} watch={words.watch} credit={words::CREDIT} />
                    </div>
                    <div class="lab-run neat-run stack">
                        if self.status.is_some() && current.is_none() {
                            <Notice>
                                {"The training below had other settings, and a new one replaces it. "}
                                <button type="button" class="quiet" onclick={on_command.reform(|_| Command::Recall)}>
                                    {"Go back to them"}
                                </button>
                            </Notice>
                        }
                        if self.is_training_unseen {
                            <Notice>{"Training here replaces the last training that this browser kept."}</Notice>
                        }
                        if self.status.as_ref().is_some_and(|status| !status.stored) {
                            <Notice tone={Tone::Warning}>
                                {"This browser has no room for the training. Save it to keep it."}
                            </Notice>
                        }
                        <section class="card columns neat-curves" aria-label="Evolution">
                            <Shown part={Part::Fitness}><Fitness progress={progress.clone()} {director} /></Shown>
                            <Shown part={Part::Species}><SpeciesChart progress={progress.clone()} /></Shown>
                        </section>
                        <Takeaway {champion} {title} {setup} on_open={link.callback(Message::Opened)}
                            on_save={progress.is_some().then(|| on_command.reform(|()| Command::Download))} />
                        <Shown part={Part::Network}>
                            <Probe {champion} rules={&self.rules} question={setup.question} {training}
                                on_ask={editor(&setup, on_edit, |setup, to| setup.question = to)} />
                        </Shown>
                        <Shown part={Part::Lanes}>
                            <LanesView {champion} rules={&self.rules} {harder} {training} viewing={setup.viewing}
                                on_view={editor(&setup, on_edit, |setup, to| setup.viewing = to)} />
                        </Shown>
                    </div>
                </div>
            </>
        }
    }
}

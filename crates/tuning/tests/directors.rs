//! `flow` and `hardest` do their jobs, on maps, layouts and builders that they never trained on.

use defense::{Champion, Method, Shipped};
use game::Document;
use tuning::defense::{Checkpoint, Examination, Job, Maps, Settings, assess_flow, assess_hardest};

const SEED: u64 = 4000;

#[test]
fn flow_keeps_to_its_curve_with_varied_waves_and_skill_still_counts() {
    for maps in [Maps::Shipped, Maps::Random] {
        let found =
            assess_flow(&Shipped::Scripted.defense(), &Champion::of(Method::Flow), maps, 16, SEED);
        let flow = found.champion;
        assert!(flow.miss <= found.scripted.miss.min(found.paper.miss) / 2.0, "{found:?}");
        assert!(flow.miss < found.untrained.miss && flow.largest_share <= 0.5, "{found:?}");
        let [careless, casual, expert] = flow.campaigns_won;
        assert!(careless < casual && casual <= expert && casual > 0.5, "{found:?}");
    }
}

#[test]
fn hardest_doubles_the_papers_toll_and_matches_the_best_composition() {
    let (game, champion) = (Shipped::Scripted.defense(), Champion::of(Method::Hardest));
    for (maps, budget) in [(Maps::Shipped, 30), (Maps::Random, 40)] {
        let examination = Examination { budget, layouts: 24, one_gun: false, seed: SEED };
        let found = assess_hardest(&game, &champion, maps, examination);
        assert!(found.champion >= 2.0 * found.paper, "{found:?}");
        assert!(
            found.champion >= 0.95 * found.best_composition.max(found.best_spaced),
            "{found:?}"
        );
    }
}

#[test]
fn both_improve_with_training_and_resume_to_the_same_champion() {
    for director in [Method::Flow, Method::Hardest] {
        let neat = learn::neat::Settings { population: 20, ..Default::default() };
        let curve = "0.5,0.7".parse().unwrap();
        let settings = Settings { director, curve, generations: 12, harder: 6, neat, seed: 1 };
        let (mut whole, mut broken) =
            (Job::start(settings).unwrap(), Job::start(settings).unwrap());
        whole.run();
        while broken.step().is_ok() {
            broken = Job::resume(Checkpoint::from_json(&broken.checkpoint().to_json()).unwrap());
        }
        assert_eq!(broken.checkpoint().to_json(), whole.checkpoint().to_json());
        let (verdict, progress) = (whole.verdict().unwrap(), whole.progress());
        assert!(verdict.fitness > verdict.first_fitness, "{verdict:?}");
        assert_eq!(progress.waves, 12 * 20 * 50);
        assert_eq!(progress.champion.unwrap().curve() == curve, director == Method::Flow);
    }
}

use defense::{Battle, Champion, Lanes, Rehearsal, Shipped, Ticks, Wave};
use game::{Document, Service};
use tuning::defense::{
    Checkpoint, Examination, Job, Reply, Request, Settings, Trainer, assess, compositions,
};

fn short() -> Settings {
    let neat = learn::neat::Settings { population: 40, ..Default::default() };
    Settings { generations: 30, harder: 10, neat, ..Settings::default() }
}

fn finished(settings: Settings) -> Job {
    let mut job = Job::start(settings).unwrap();
    job.run();
    job
}

#[test]
fn the_papers_schedule_masters_the_first_lanes_and_then_the_harder_ones() {
    let job = finished(Settings::default().with_paper_schedule());
    let (progress, verdict) = (job.progress(), job.verdict().unwrap());
    let best =
        |generation| progress.history.iter().find(|p| p.generation == generation).unwrap().best;
    assert!(best(1) < best(5000) && best(5001) < best(5000) && best(5001) <= best(5500));
    let (rules, lanes) = (Shipped::Scripted.defense().rules, Lanes::shipped());
    let ceiling = |lane: &defense::Lane| {
        let (layout, mut battle) = (lanes.layout(&rules, lane), Battle::default());
        let play =
            |units| battle.run(&rules, &layout, &Wave::from_counts(&rules, units), 1).completion();
        compositions(&rules, lane.budget).into_iter().map(play).fold(0.0, f64::max)
    };
    let ceiling = 10.0 * lanes.stage(false).iter().map(ceiling).sum::<f64>();
    assert!(best(5000) > 0.93 * ceiling, "{} of {ceiling}", best(5000));
    assert!(verdict.fitness > verdict.first_fitness + 10.0, "{verdict:?}");
    assert_eq!(progress.waves, 550_000);
    assert!(job.played() < progress.waves / 5 && progress.history.len() < 125);
    job.checkpoint().check().unwrap();
}

#[test]
fn resuming_after_every_generation_with_an_empty_memory_changes_nothing() {
    let mut job = Job::start(short()).unwrap();
    while !job.is_done() {
        job = Job::resume(Checkpoint::from_json(&job.checkpoint().to_json()).unwrap());
        job.step().unwrap();
    }
    assert_eq!(job.checkpoint().to_json(), finished(short()).checkpoint().to_json());
}

#[test]
fn sharing_waves_with_another_worker_changes_nothing() {
    let (mut lead, mut other, mut scores, mut shared) =
        (Trainer::default(), Trainer::default(), vec![], 0);
    lead.handle(Request::Start(short())).unwrap();
    while let Ok(Reply::Reached(..30, hands)) =
        lead.handle(Request::Advance { scores, until: 30, workers: 3 })
    {
        shared += hands.len();
        let play = |hand| match other.handle(Request::Play(short().seed, hand)) {
            Ok(Reply::Played(played)) => played,
            reply => panic!("{reply:?}"),
        };
        scores = hands.into_iter().map(play).collect();
    }
    assert!(shared > 0);
    assert_eq!(
        lead.handle(Request::Save),
        Ok(Reply::Saved(finished(short()).checkpoint().to_json()))
    );
}

#[test]
fn the_fittest_wave_differs_between_lanes_and_is_often_not_the_deadliest() {
    let (rules, lanes) = (Shipped::Scripted.defense().rules, Lanes::shipped());
    assert_eq!(compositions(&rules, 50).len(), 1815);
    let (mut answers, mut flawed) = (Vec::new(), 0);
    for lane in lanes.stage(true).iter().filter(|lane| lane.budget == 50) {
        let layout = lanes.layout(&rules, lane);
        let play = |units| {
            (Battle::default().run(&rules, &layout, &Wave::from_counts(&rules, units), 1), units)
        };
        let tried: Vec<_> = compositions(&rules, 50).into_iter().map(play).collect();
        let fittest =
            tried.iter().max_by(|a, b| a.0.completion().total_cmp(&b.0.completion())).unwrap();
        flawed += u32::from(tried.iter().any(|wave| wave.0.leaked > 3 * fittest.0.leaked));
        assert!(!answers.contains(&fittest.1), "{}", lane.name);
        answers.push(fittest.1);
    }
    assert!(answers.len() >= 4 && flawed >= 1);
}

#[test]
fn the_shipped_champion_answers_towers_that_it_never_met() {
    let examination = Examination { budget: 35, layouts: 48, one_gun: true, seed: 3 };
    let found = assess(&Shipped::Scripted.defense(), &Champion::shipped(), examination);
    assert!(found.champion.fitness > found.random_priorities.fitness + 20.0, "{found:?}");
    assert!(found.champion.fitness > found.misled.fitness + 2.0, "{found:?}");
    assert!(found.champion.fitness > 0.9 * found.best_of_all.fitness, "{found:?}");
}

#[test]
fn a_rehearsal_shows_the_wave_that_was_scored() {
    let (rules, lanes) = (Shipped::Scripted.defense().rules, Lanes::shipped());
    for lane in lanes.stage(true) {
        let layout = lanes.layout(&rules, lane);
        let wave = Wave::from_counts(
            &rules,
            Champion::shipped().units(&rules, layout.counts(), lane.budget),
        );
        let (mut rehearsal, mut leaked) = (Rehearsal::start(&layout, &wave, 4), 0);
        while !rehearsal.is_over() {
            let events = rehearsal.advance(&rules, &layout, Ticks(3));
            leaked += events
                .iter()
                .filter(|event| matches!(event, defense::Event::Leaked { .. }))
                .count();
        }
        assert_eq!(leaked as u32, Battle::default().run(&rules, &layout, &wave, 4).leaked);
    }
}

#[test]
fn a_champion_of_the_wrong_shape_is_refused_alone_and_in_a_game() {
    let game = Shipped::Paper.defense().to_json().replace("\"outputs\":6", "\"outputs\":7");
    let problem = defense::Defense::from_json(&game).unwrap_err();
    assert_eq!(problem.field, "director.paper.network.shape");
    let json = Champion::shipped().to_json().replace("\"outputs\":6", "\"outputs\":7");
    assert!(Champion::from_json(&json).unwrap_err().message.contains("not 6 and 7"));
    let tuned = Shipped::Tuned.defense();
    assert_eq!(defense::Defense::from_toml(&tuned.to_toml()), Ok(tuned));
}

use learn::neat::{Network, Population, Settings, xor};
use serde_json::{Value, json};

const INPUTS: [[f32; 2]; 3] = [[0.1, 0.9], [0.5, -1.0], [2.0, 0.0]];

/// A population that grows fast, so that a few generations use every kind of change.
fn restless(seed: u64) -> Population {
    let settings = Settings { population: 30, new_node: 0.3, new_link: 0.6, ..Settings::default() };
    Population::new(3, 2, settings, seed)
}

fn evolve(population: &mut Population, generations: u32) -> f64 {
    let (mut nodes, mut best) = (Vec::new(), 0.0);
    for _ in 0..generations {
        let score = |outputs: &[[f32; 2]]| f64::from(outputs[0][0] - outputs[0][1] * outputs[1][0]);
        let fitness: Vec<f64> =
            population.ask().iter().map(|g| score(g.activate(&INPUTS, &mut nodes))).collect();
        best = fitness[population.fittest(&fitness)];
        population.tell(&fitness);
    }
    best
}

#[test]
fn xor_is_solved_on_every_seed_within_4249_evaluations_on_average() {
    for first in [0, 1_000_000, 2_000_000] {
        let solve = |seed| xor::solve(Settings::default(), seed).expect("solved");
        let evaluations = (first..first + 100).map(solve).sum::<u32>() * 150 / 100;
        assert!(evaluations <= 4249, "{evaluations} evaluations on seeds from {first}");
    }
}

#[test]
fn xor_is_not_solved_without_new_nodes() {
    assert_eq!(xor::solve(Settings { new_node: 0.0, ..Settings::default() }, 1), None);
}

#[test]
fn a_checkpoint_carries_on_with_the_same_result() {
    let (mut straight, mut resumed) = (restless(5), restless(5));
    evolve(&mut straight, 60);
    for _ in 0..6 {
        evolve(&mut resumed, 10);
        resumed = serde_json::from_value(json!(resumed)).unwrap();
        resumed.check(3, 2).unwrap();
    }
    assert_eq!(json!(resumed), json!(straight));
    assert_ne!(json!(restless(6)), json!(restless(5)));
}

#[test]
fn the_best_is_never_lost_and_every_genome_is_its_network() {
    for seed in 0..10 {
        let (mut population, mut record) = (restless(seed), f64::MIN);
        for _ in 0..40 {
            let best = evolve(&mut population, 1);
            assert!(best >= record);
            record = best;
        }
        assert!(population.ask().iter().any(|genome| genome.shape().hidden > 0));
        for genome in population.ask() {
            let network: Network = serde_json::from_value(json!(genome.network())).unwrap();
            let (mut a, mut b) = (Vec::new(), Vec::new());
            assert_eq!(network.activate(&INPUTS, &mut a), genome.activate(&INPUTS, &mut b));
        }
    }
}

#[test]
fn a_checkpoint_that_does_not_hold_together_is_refused() {
    let damaged = |pointer: &str, value: Value| {
        let mut checkpoint = json!(restless(1));
        *checkpoint.pointer_mut(pointer).unwrap() = value;
        match serde_json::from_value::<Population>(checkpoint) {
            Ok(population) => population.check(3, 2).unwrap_err().to_string(),
            Err(error) => error.to_string(),
        }
    };
    assert!(damaged("/species/0/members/0", json!(99)).contains("each genome once"));
    assert!(damaged("/settings/population", json!(31)).contains("not 30"));
    assert!(damaged("/genomes/0/genes/0/0", json!(50)).contains("in order"));
    assert!(damaged("/genomes/0/genes/0/1", json!(4)).contains("cycle"));
}

fn read(hidden: u32, links: &[(u32, u32, f64)]) -> Result<Network, String> {
    let link = |(from, to, weight): &_| json!({ "from": from, "to": to, "weight": weight });
    let links: Vec<Value> = links.iter().map(link).collect();
    let network =
        json!({ "shape": { "inputs": 1, "outputs": 1, "hidden": hidden }, "links": links });
    serde_json::from_value(network).map_err(|error| error.to_string())
}

#[test]
fn links_may_come_in_any_order() {
    let network = read(1, &[(3, 2, 2.0), (1, 2, -1.0), (0, 3, 0.5)]).unwrap();
    let sigmoid = |sum: f32| 1.0 / (1.0 + (-4.9 * sum).exp());
    let output = network.activate(&[[0.4]], &mut Vec::new())[0][0];
    assert!((output - sigmoid(2.0 * sigmoid(0.2) - 1.0)).abs() < 1e-6);
}

#[test]
fn a_bad_network_is_refused_with_the_cause() {
    let refused = |hidden, links: &[_], cause: &str| {
        let message = read(hidden, links).unwrap_err();
        assert!(message.contains(cause), "{message}");
    };
    refused(1, &[(3, 2, 1.0), (3, 3, 1.0)], "cycle through node 3");
    refused(2, &[(0, 3, 1.0), (3, 4, 1.0), (4, 3, 1.0)], "cycle");
    refused(0, &[(0, 2, 1e39)], "links[1].weight: must be from -1000 to 1000, not inf");
    refused(0, &[(0, 3, 1.0)], "links[1].to");
    refused(0, &[(2, 0, 1.0)], "links[1].to");
    refused(129, &[], "shape.hidden");
    refused(0, &[(0, 2, 1.0); 1025], "0 to 1024 links");
}

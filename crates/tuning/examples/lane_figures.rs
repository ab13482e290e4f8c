//! Tries every wave on every training lane, and prints the fittest beside the deadliest.

use defense::{Battle, Lanes, Shipped, UnitKind, Wave};
use tuning::defense::compositions;

const LUCKS: u64 = 10;

fn main() {
    let (rules, lanes) = (Shipped::Scripted.defense().rules, Lanes::shipped());
    let mut battle = Battle::default();
    println!(
        "| Lane | Points | Fittest wave | Fitness | Lives | Deadliest wave | Fitness | Lives |"
    );
    for lane in lanes.stage(false).iter().chain(lanes.stage(true)) {
        let layout = lanes.layout(&rules, lane);
        let play = |units| {
            let wave = Wave::from_counts(&rules, units);
            let results = (0..LUCKS).map(|luck| battle.run(&rules, &layout, &wave, luck));
            let sums =
                results.fold([0.0; 2], |[c, l], r| [c + r.completion(), l + f64::from(r.leaked)]);
            (100.0 * sums[0] / LUCKS as f64, sums[1] / LUCKS as f64, units)
        };
        let tried: Vec<_> = compositions(&rules, lane.budget).into_iter().map(play).collect();
        let fittest = tried.iter().max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let deadliest = tried.iter().max_by(|a, b| a.1.total_cmp(&b.1).then(a.0.total_cmp(&b.0)));
        print!("| {} | {} |", lane.name, lane.budget);
        for &(fitness, lives, units) in fittest.into_iter().chain(deadliest) {
            let sent = UnitKind::ALL.into_iter().zip(units).filter(|unit| unit.1 > 0);
            let sent: Vec<_> =
                sent.map(|(kind, count)| format!("{count} {}", kind.key())).collect();
            print!(" {} | {fitness:.1} | {lives:.1} |", sent.join(", "));
        }
        println!();
    }
}

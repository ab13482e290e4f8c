use dungeon::Dungeon;

/// Some plays of one dungeon, summed up against its targets.
#[derive(Clone, Debug)]
pub(super) struct Sample {
    plays: u64,
    rooms: Vec<RoomSample>,
}

#[derive(Clone, Copy, Debug)]
struct RoomSample {
    target: f64,
    sum: f64,
    squares: f64,
    /// Whether some play was a whole death or more from the target.
    strayed: bool,
}

impl RoomSample {
    fn new(target: f64) -> Self {
        Self { target, sum: 0.0, squares: 0.0, strayed: false }
    }
}

impl Sample {
    pub fn new(dungeon: &Dungeon) -> Self {
        let rooms = dungeon.rooms.iter().map(|room| RoomSample::new(room.target_deaths));
        Self { plays: 0, rooms: rooms.collect() }
    }

    pub fn clear(&mut self) {
        self.plays = 0;
        self.rooms.iter_mut().for_each(|room| *room = RoomSample::new(room.target));
    }

    pub fn add(&mut self, deaths: impl IntoIterator<Item = u32>) {
        self.plays += 1;
        for (room, deaths) in self.rooms.iter_mut().zip(deaths) {
            let deaths = f64::from(deaths);
            room.sum += deaths;
            room.squares += deaths * deaths;
            room.strayed |= (deaths - room.target).abs() >= 1.0;
        }
    }

    pub fn plays(&self) -> u64 {
        self.plays
    }

    pub fn mean_deaths(&self) -> impl Iterator<Item = f64> {
        self.rooms.iter().map(|room| room.sum / self.plays as f64)
    }

    /// Mean deaths less the target, for each room.
    pub fn misses(&self) -> impl Iterator<Item = f64> {
        self.mean_deaths().zip(&self.rooms).map(|(mean, room)| mean - room.target)
    }

    pub fn score(&self) -> f64 {
        self.misses().fold(0.0, |score, miss| score - miss * miss)
    }

    /// The standard error of the score, taking the rooms as independent.
    pub fn error(&self) -> f64 {
        let variances = self.misses().zip(self.variances_of_means());
        let of_square =
            |(miss, of_mean): (f64, f64)| 4.0 * miss * miss * of_mean + 2.0 * of_mean * of_mean;
        variances.map(of_square).sum::<f64>().sqrt()
    }

    fn variances_of_means(&self) -> impl Iterator<Item = f64> {
        let plays = self.plays as f64;
        self.mean_deaths().zip(&self.rooms).map(move |(mean, room)| {
            (room.squares / plays - mean * mean).max(0.0) / (plays - 1.0).max(1.0)
        })
    }

    /// Whether it holds the `fewest` plays, and luck moves its score by no more than `by` or 2%.
    /// Luck both scatters a score and, as misses are squared, lowers it.
    pub fn is_fine(&self, fewest: u64, by: f64) -> bool {
        let luck = self.error().max(self.variances_of_means().sum());
        self.plays >= fewest && luck <= by.max(-self.score() / 50.0)
    }

    /// The misses that are larger than `slack`, and than this few plays force on a fractional target.
    pub fn misses_beyond(&self, slack: f64) -> impl Iterator<Item = f64> {
        let slack = slack.max(0.5 / self.plays as f64) + 1e-9;
        self.misses().filter(move |miss| miss.abs() > slack)
    }

    /// Whether every play gave each room its target, or a count next to a fractional one.
    pub fn is_consistent(&self) -> bool {
        !self.rooms.iter().any(|room| room.strayed)
    }
}

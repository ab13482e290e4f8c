//! The figures of Table 2 in Liu and Chen, "Learning Game Design", for its six rooms.

/// Mean deaths in each room, and the score that the paper gives for them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub deaths: [f64; 6],
    pub score: f64,
}

/// Eleven people in the dungeon that the paper's agent tuned.
pub const PEOPLE_IN_AGENTS_DUNGEON: Row =
    Row { deaths: [3.36, 0.0, 0.55, 1.0, 0.45, 8.55], score: -4.01 };

/// The paper's greedy player in the same dungeon.
pub const GREEDY_IN_AGENTS_DUNGEON: Row =
    Row { deaths: [3.5, 0.0, 1.27, 2.0, 0.0, 8.0], score: -0.78 };

//! What the lab says about each director.

use defense::Method;

pub struct Words {
    pub name: &'static str,
    /// What it tries to do.
    pub purpose: &'static str,
    /// What its fitness measures.
    pub fitness: &'static str,
    pub steps: &'static [(&'static str, &'static str)],
    /// Where those steps can be seen in the lab.
    pub watch: &'static str,
    /// What goes into its network and comes out.
    pub network: &'static str,
}

pub const IDEA: &str = "No network is taught. Many compete, the better ones have children, and the \
    children differ a little. They all start with no hidden node, and grow only as that pays.";
pub const CREDIT: &str = "NEAT is Stanley and Miikkulainen's NeuroEvolution of Augmenting Topologies. \
    Hind and Harvey used it in “A NEAT Approach to Wave Generation in Tower Defense Games”.";

const GROUP: (&str, &str) = (
    "Group.",
    "Similar networks form a species and compete among themselves, so a new idea has time to improve.",
);
const BREED: (&str, &str) = (
    "Breed.",
    "The fittest have children, which mix their weights and sometimes gain a link or a node.",
);
const PROPOSE: (&str, &str) = (
    "Choose.",
    "Each network sees what the towers cover, the budget, the lives and its aim. It proposes a mix \
     of units, their order and their spacing.",
);

const PAPER: Words = Words {
    name: "Paper",
    purpose: "Hind and Harvey's: it sends the wave whose units get furthest.",
    fitness: "How far along the path a wave's units get, out of 100.",
    steps: &[
        (
            "Choose.",
            "Each network counts a lane's towers and gives each unit a priority. The lane's points \
             are shared out by those priorities.",
        ),
        (
            "Try.",
            "The wave runs on each of ten lanes. The further its units get, the fitter the network.",
        ),
        GROUP,
        BREED,
    ],
    watch: "The best fitness climbs in steps, and new species appear as new bands. Fitness is a mean \
            over units, so one tank that gets through beats twenty small units of which nineteen do: \
            see how many lives each wave takes.",
    network: "Tower counts go in at the top, an upgraded tower twice. A priority for each unit comes \
              out at the bottom, above the number sent.",
};

const FLOW: Words = Words {
    name: "Flow",
    purpose: "Aims each wave at a curve of difficulty, with varied units. It is the game's usual opponent.",
    fitness: "How close the proposed waves come to the curve, out of 100.",
    steps: &[
        PROPOSE,
        (
            "Try.",
            "It meets ten lanes, each with five budgets. The nearer its waves end to the curve, the \
             fitter the network.",
        ),
        GROUP,
        BREED,
    ],
    watch: "The best fitness climbs in steps, and new species appear as new bands. While training runs, \
            the lanes show the bare proposal. Afterwards, as in a game, the champion tries some \
            variations in the simulator and sends the best.",
    network: "The towers are put up on the lanes' map, as far as its 18 sites allow. The network \
              proposes the priorities shown, and trials settle the numbers sent.",
};

const HARDEST: Words = Words {
    name: "Hardest",
    purpose: "Takes as many lives as it can, to find the holes in a game's balance.",
    fitness: "The lives that the proposed waves take, for each 100 points.",
    steps: &[
        PROPOSE,
        (
            "Try.",
            "It meets ten lanes, each with five budgets. The more lives its waves take, the fitter \
             the network.",
        ),
        GROUP,
        BREED,
    ],
    ..FLOW
};

pub fn about(director: Method) -> &'static Words {
    match director {
        Method::Paper => &PAPER,
        Method::Flow => &FLOW,
        Method::Hardest => &HARDEST,
    }
}

"""Runs the search tuner, pycma and Optuna on the untuned dungeon, on one native simulator.

    python benches/tuner_peers.py target/release/simulator_pipe

The peers are stopped from outside, by a referee whose plays and time they are not charged for.
The search pays for its own checks and its final score. Times are CPU seconds, on Unix.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass

# NumPy's idle threads would be charged to the peers.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
warnings.filterwarnings("ignore", "Could not import matplotlib")

import cma
import optuna

GOAL = -0.05
Dungeon = Sequence[float]


class Simulator:
    """One process of the `simulator_pipe` program."""

    def __init__(self, program: str, seed: int) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True)
        self.seed = seed << 32
        self.plays = 0

    def ask(self, request: str) -> list[float]:
        assert self.process.stdin and self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        return [float(word) for word in self.process.stdout.readline().split()]

    def score(self, dungeon: Dungeon, plays: int) -> float:
        self.plays += plays
        stats = " ".join(["%.4f"] * len(dungeon)) % tuple(dungeon)
        return self.ask(f"score {self.seed + self.plays} {plays} {stats}")[0]

    def close(self) -> float:
        """Ends the process, and returns its CPU seconds."""
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        self.process.communicate()
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


# A tuner yields the dungeons that it would hand in if it were stopped then.
Tuner = Callable[[Simulator, int], Iterator[list[Dungeon]]]


def search(simulator: Simulator, seed: int) -> Iterator[list[Dungeon]]:
    plays, *dungeon = simulator.ask(f"search {seed}")
    simulator.plays += int(plays)
    yield [dungeon]


def pycma(simulator: Simulator, seed: int) -> Iterator[list[Dungeon]]:
    """A first σ of 0.1 and four plays a try, which are its best here.

    A run that has not arrived in 400 generations is started again.
    """
    start = simulator.ask("start")
    for restart in range(1000):
        options = {"bounds": [0, 1], "seed": 1000 * seed + restart, "verbose": -9, "maxiter": 400}
        strategy = cma.CMAEvolutionStrategy(start, 0.1, options)
        while not strategy.stop():
            tries = strategy.ask()
            losses = [-simulator.score(dungeon, 4) for dungeon in tries]
            strategy.tell(tries, losses)
            yield [tries[losses.index(min(losses))], strategy.result.xfavorite]


def tpe(simulator: Simulator, seed: int) -> Iterator[list[Dungeon]]:
    """Optuna's default sampler, with 32 plays a try."""
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    names = [str(index) for index in range(len(simulator.ask("start")))]
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=seed))
    while True:
        trial = study.ask()
        dungeon = [trial.suggest_float(name, 0, 1) for name in names]
        study.tell(trial, simulator.score(dungeon, 32))
        yield [dungeon]


@dataclass
class Run:
    score: float
    plays: int
    seconds: float


def race(tuner: Tuner, program: str, seed: int, limit: float) -> Run:
    simulator, referee = Simulator(program, seed), Simulator(program, seed + 1_000_000)
    best, seconds, began = float("-inf"), 0.0, time.process_time()
    for offers in tuner(simulator, seed):
        seconds += time.process_time() - began
        for dungeon in offers:
            if all(referee.score(dungeon, plays) > best - 8 / plays for plays in (20, 400)):
                best = max(best, referee.score(dungeon, 10_000))
        if best >= GOAL or seconds > limit:
            break
        began = time.process_time()
    referee.close()
    return Run(best, simulator.plays, seconds + simulator.close())


def main() -> None:
    tuners: dict[str, Tuner] = {"search": search, "pycma": pycma, "optuna": tpe}
    parser = argparse.ArgumentParser(description="Races the search tuner against its peers.")
    parser.add_argument("program", help="the built simulator_pipe program")
    parser.add_argument("--seeds", type=int, default=11)
    parser.add_argument("--limit", type=float, default=10, help="CPU seconds for one run")
    parser.add_argument("--tuners", nargs="+", choices=tuners, default=list(tuners))
    parser.add_argument("--json", action="store_true", help="print every run instead of a table")
    options = parser.parse_args()
    runs: dict[str, list[Run]] = {name: [] for name in options.tuners}
    for seed in range(1, options.seeds + 1):
        for name, done in runs.items():
            done.append(race(tuners[name], options.program, seed, options.limit))
    if options.json:
        print(json.dumps({name: [asdict(run) for run in done] for name, done in runs.items()}))
        return
    print("| Tuner | −0.05 or better | Median score | Median plays | Median CPU seconds |")
    print("|---|--:|--:|--:|--:|")
    for name, done in runs.items():
        print(
            f"| {name} | {sum(run.score >= GOAL for run in done)} of {len(done)} "
            f"| {statistics.median(run.score for run in done):.3f} "
            f"| {statistics.median(run.plays for run in done):,.0f} "
            f"| {statistics.median(run.seconds for run in done):.4f} |"
        )


if __name__ == "__main__":
    main()

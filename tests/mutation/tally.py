"""The figures of `scripts/mutate --explain`, and whether they meet its targets."""

from collections import Counter
from dataclasses import dataclass, field
from statistics import median

from ruling import Ruling, Truth

LEAST_EXPLAINED = 0.8
TOO_MANY_FALSE = 0.02
MOST_ADDED_SECONDS = 3
KINDS = ["name", "divergence", "boards-agree", "fault-beside-board"]


@dataclass(frozen=True)
class Outcome:
    problem: str
    language: str
    verdict: str
    rulings: dict[str, Ruling] = field(default_factory=dict)
    added_seconds: float | None = None

    @property
    def is_rejected(self) -> bool:
        return self.verdict not in ("AC", "CE")

    @property
    def is_slow(self) -> bool:
        return self.added_seconds is not None and self.added_seconds > MOST_ADDED_SECONDS

    @property
    def truth(self) -> Truth | None:
        """An explanation is as good as its worst claim."""
        return min((ruling.truth for ruling in self.rulings.values()), default=None)


def share(part: int, whole: int) -> str:
    return f"{part}/{whole} ({part / whole:.1%})" if whole else "0/0"


def explained(outcomes: list[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.rulings]


def count(outcomes: list[Outcome], truth: Truth) -> int:
    return sum(outcome.truth is truth for outcome in outcomes)


def meets_targets(outcomes: list[Outcome]) -> bool:
    wrong = [outcome for outcome in outcomes if outcome.verdict == "WA"]
    false = count(outcomes, Truth.FALSE)
    return (len(explained(wrong)) >= LEAST_EXPLAINED * len(wrong)
            and (false == 0 or false / len(explained(outcomes)) < TOO_MANY_FALSE))


def summary(title: str, outcomes: list[Outcome]) -> str:
    verdicts = Counter(outcome.verdict for outcome in outcomes)
    lines = [f"== {title}: {len(outcomes)} mutants: "
             + ", ".join(f"{number} {verdict}" for verdict, number in verdicts.most_common())]
    rejected = [outcome for outcome in outcomes if outcome.is_rejected]
    if not rejected:
        return lines[0]
    wrong = [outcome for outcome in rejected if outcome.verdict == "WA"]
    kinds = Counter(kind for outcome in rejected
                    for kind in {claim.split()[0] for claim in outcome.rulings})
    explanations = len(explained(rejected))
    seconds = [outcome.added_seconds for outcome in rejected if outcome.added_seconds is not None]
    return "\n   ".join([
        *lines,
        f"explained: {share(len(explained(wrong)), len(wrong))} of wrong answers, "
        f"{share(explanations, len(rejected))} of all rejected; "
        + ", ".join(f"{kinds[kind]} {kind}" for kind in KINDS),
        f"false: {share(count(rejected, Truth.FALSE), explanations)}; "
        f"undecided: {share(count(rejected, Truth.UNDECIDED), explanations)}",
        *([f"added to --no-shrink: median {median(seconds):.1f} s, most {max(seconds):.1f} s; "
           f"{sum(outcome.is_slow for outcome in rejected)} over {MOST_ADDED_SECONDS} s"]
          if seconds else [])])

"""What a listed mistake answers on fresh inputs, as `gridwalk show --mistake` plays it."""

import re
import subprocess
from functools import cache

from case_files import cases_alone

SEEDS = 40
MOST_TOKENS = 1000


def ask(gridwalk: str, *arguments: str, text: str = "") -> str:
    return subprocess.run([gridwalk, *arguments, "--lang", "en"], input=text, capture_output=True,
                          encoding="utf-8").stdout


@cache
def fresh_inputs(gridwalk: str, problem: str) -> list[str]:
    families = [line.split()[0] for line in ask(gridwalk, "gen", problem, "--list").splitlines()]
    choices = [("--family", family) for family in families]
    choices += [("--seed", str(1000 + seed)) for seed in range(SEEDS)]
    files = (ask(gridwalk, "gen", problem, *choice) for choice in choices)
    inputs = {cases_alone(problem, text)[0] for text in files if text}
    return sorted((text for text in inputs if len(text.split()) <= MOST_TOKENS),
                  key=lambda text: (len(text), text))


def last_tokens(gridwalk: str, problem: str, mistake: str, text: str) -> list[str]:
    """The end of the mistake's output, which is all that a frame shows; empty if it has none."""
    show = ("show", problem, "--mistake", mistake, "--step")
    last_step = re.search(r"step 0 of (\d+)", ask(gridwalk, *show, "0", text=text))
    if not last_step:
        return []
    # The mistake's lane comes after the rule's.
    _, found, rest = ask(gridwalk, *show, last_step[1], text=text).rpartition("Output: ")
    return re.findall(r"#?-?\d+", rest.partition("\n")[0]) if found else []


def ends_with(output: str, tokens: list[str]) -> bool:
    return output.split()[-len(tokens):] == tokens


@cache
def telling_inputs(gridwalk: str, problem: str, mistake: str) -> dict[str, list[str]]:
    """The inputs on which the mistake goes wrong, smallest first, with how its output ends."""
    answers = {text: last_tokens(gridwalk, problem, mistake, text)
               for text in fresh_inputs(gridwalk, problem)}
    return {text: tokens for text, tokens in answers.items()
            if tokens and not ends_with(ask(gridwalk, "solve", problem, text=text), tokens)}

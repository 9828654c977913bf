"""The checks of printed routes must refuse a wrong one, or agreeing with them proves nothing."""

import pytest

from tests.oracles.table import JUDGES

LABYRINTH = "cses1193", "2 3/A.#/..B"
MONSTERS = "cses1194", "5 5/#M#.#/#...#/##A.#/#...#/###.#"
HERO = "hdu1026", "2 3/..X/.1."


def story(*deeds):
    heading = (
        f"It takes {len(deeds)} seconds to reach the target position, let me show you the way."
    )
    return "/".join([heading, *(f"{n}s:{deed}" for n, deed in enumerate(deeds, 1)), "FINISH/"])


FIGHT_AND_END = "FIGHT AT (1,1)", "(1,1)->(1,2)"
BY_THE_TOP = "(0,0)->(0,1)", "(0,1)->(1,1)"


@pytest.mark.parametrize(
    ("problem_id", "text", "output", "is_right"),
    [
        (*LABYRINTH, "YES/3/RDR/", True),
        (*LABYRINTH, "YES/3/DRR/", True),
        (*LABYRINTH, "YES/3/RRD/", False),
        (*LABYRINTH, "YES/3/DRL/", False),
        (*LABYRINTH, "YES/5/DRLRR/", False),
        (*LABYRINTH, "YES/3/DRR", False),
        (*MONSTERS, "YES/3/RDD/", True),
        (*MONSTERS, "YES/3/DRD/", True),
        (*MONSTERS, "YES/3/RUU/", True),
        (*MONSTERS, "YES/3/ULU/", False),
        (*MONSTERS, "YES/3/RDL/", False),
        (*MONSTERS, "NO/", False),
        (*HERO, story(*BY_THE_TOP, *FIGHT_AND_END), True),
        (*HERO, story("(0,0)->(1,0)", "(1,0)->(1,1)", *FIGHT_AND_END), True),
        (*HERO, story(*BY_THE_TOP, "(1,1)->(1,2)"), False),
        (*HERO, story("(0,0)->(0,0)", "(0,0)->(1,1)", *FIGHT_AND_END), False),
        (*HERO, story("(0,0)->(1,0)", "(1,0)->(0,0)", *BY_THE_TOP, *FIGHT_AND_END), False),
        (*HERO, "", False),
    ],
)
def test_only_a_best_route_is_accepted(problem_id, text, output, is_right):
    text, output = text.replace("/", "\n"), output.replace("/", "\n")
    assert JUDGES[problem_id].accepts(text, output) == is_right

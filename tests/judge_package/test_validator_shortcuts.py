"""The validator's jumps and dashes stay linear, and miss neither a route nor a tie."""

import random
import re
import shutil
import subprocess

import pytest

from desktop_app.judge_package.cpp.assemble import validator_of
from tests.engine.shortcuts import VARIANTS, large_rows, plain_search, problem_named, random_rows

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("g++"), reason="there is no C++ compiler"),
]
OFFER = "void offer(Int parent, Int state, Int arrival) {"
COUNTER = 'struct Offers { long n; ~Offers() { printf("%ld offers", n); } } offers;'


@pytest.mark.parametrize(
    ("name", "route"),
    [("two jumps", '"one"'), ("jumps from odd rows", "true"), ("dash and toll", '"one"')],
)
def test_the_validator_is_right_and_linear(name, route, tmp_path):
    promises = f'[promises]\nrows = "1..9"\ncolumns = "1..999"\nroute = {route}'
    code = validator_of(problem_named(name, promises)).replace(OFFER, f"{OFFER} offers.n++;")
    (tmp_path / "main.cpp").write_text(f"#include <cstdio>\n{COUNTER}\n{code}", "ascii")
    subprocess.run(["g++", "main.cpp", "-o", "main.exe"], cwd=tmp_path, check=True)

    def said(rows):
        text = "\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""])
        run = subprocess.run([tmp_path / "main.exe"], input=text.encode(), capture_output=True)
        return (run.stderr + run.stdout).decode()

    rng, variant = random.Random(name), VARIANTS[name]
    for _ in range(200):
        rows = random_rows(rng)
        cost, is_tied = plain_search(variant, rows)
        expected = "several" if is_tied and route == '"one"' else f"costs {cost}\n"
        assert ("no route" if cost is None else expected) in said(rows).replace("\r", ""), rows
    small, large = (
        int(re.findall(r"(\d+) offers", said(large_rows(variant, size, True)))[0])
        for size in (800, 3200)
    )
    assert large < 5 * small

"""Plain solvers that judge the engine, and random inputs to compare them on.

They import nothing from the product, so a mistake there cannot be on both sides of a comparison.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tests.oracles import (
    budgets,
    changing,
    jumping,
    keys,
    plain,
    routes,
    sliding,
    spreading,
    walking,
)


class Judge(NamedTuple):
    solve: Callable[[str], str]  # A whole clean input file to the judge's whole output.
    make: Callable[[Random], str]  # A whole small random input file.
    check: Callable[[str, str, str], bool] | None = None  # Where several outputs are right.

    def accepts(self, text, output, best=None):
        """`best` is a right output, if one is at hand."""
        best = best or self.solve(text)
        return output == best or bool(self.check and self.check(text, output, best))


JUDGES: dict[str, Judge] = {
    "abc007c": Judge(plain.solve_abc007c, plain.make_abc007c),
    "abc176d": Judge(jumping.solve_abc176d, jumping.make_abc176d),
    "abc184e": Judge(jumping.solve_abc184e, jumping.make_abc184e),
    "abc317e": Judge(walking.solve_abc317e, walking.make_abc317e),
    "abc400d": Judge(budgets.solve_abc400d, budgets.make_abc400d),
    "abc420d": Judge(changing.solve_abc420d, changing.make_abc420d),
    "bnu49102": Judge(changing.solve_bnu49102, changing.make_bnu49102),
    "boj1194": Judge(keys.solve_boj1194, keys.make_boj1194),
    "boj1261": Judge(budgets.solve_boj1261, budgets.make_boj1261),
    "boj13460": Judge(sliding.solve_boj13460, sliding.make_boj13460),
    "boj14442": Judge(budgets.solve_boj14442, budgets.make_boj14442),
    "boj1600": Judge(budgets.solve_boj1600, budgets.make_boj1600),
    "boj2178": Judge(plain.solve_boj2178, plain.make_boj2178),
    "boj2206": Judge(budgets.solve_boj2206, budgets.make_boj2206),
    "boj3055": Judge(spreading.solve_boj3055, spreading.make_boj3055),
    "boj4485": Judge(walking.solve_boj4485, walking.make_boj4485),
    "boj6087": Judge(sliding.solve_boj6087, sliding.make_boj6087),
    "boj7562": Judge(jumping.solve_boj7562, jumping.make_boj7562),
    "boj7576": Judge(spreading.solve_boj7576, spreading.make_boj7576),
    "cf877d": Judge(sliding.solve_cf877d, sliding.make_cf877d),
    "cses1193": Judge(walking.solve_cses1193, walking.make_cses1193, routes.accepts_cses1193),
    "cses1194": Judge(spreading.solve_cses1194, spreading.make_cses1194, routes.accepts_cses1194),
    "hdu1026": Judge(walking.solve_hdu1026, walking.make_hdu1026, routes.accepts_hdu1026),
    "hdu1072": Judge(budgets.solve_hdu1072, budgets.make_hdu1072),
    "hdu1180": Judge(changing.solve_hdu1180, changing.make_hdu1180),
    "hdu1242": Judge(walking.solve_hdu1242, walking.make_hdu1242),
    "hdu1253": Judge(walking.solve_hdu1253, walking.make_hdu1253),
    "hdu1254": Judge(sliding.solve_hdu1254, sliding.make_hdu1254),
    "hdu1429": Judge(keys.solve_hdu1429, keys.make_hdu1429),
    "hdu1885": Judge(keys.solve_hdu1885, keys.make_hdu1885),
    "hdu2612": Judge(plain.solve_hdu2612, plain.make_hdu2612),
    "hdu5025": Judge(keys.solve_hdu5025, keys.make_hdu5025),
    "lc1091": Judge(plain.solve_lc1091, plain.make_lc1091),
    "lc1293": Judge(budgets.solve_lc1293, budgets.make_lc1293),
    "lc864": Judge(keys.solve_lc864, keys.make_lc864),
    "luogu-p1746": Judge(plain.solve_luogu_p1746, plain.make_luogu_p1746),
    "luogu-p1825": Judge(jumping.solve_luogu_p1825, jumping.make_luogu_p1825),
    "mixed": Judge(changing.solve_mixed, changing.make_mixed),
    "poj2251": Judge(walking.solve_poj2251, walking.make_poj2251),
    "poj2312": Judge(budgets.solve_poj2312, budgets.make_poj2312),
    "poj2688": Judge(keys.solve_poj2688, keys.make_poj2688),
    "poj3984": Judge(plain.solve_poj3984, plain.make_poj3984),
    "usacodream": Judge(sliding.solve_usacodream, sliding.make_usacodream),
    "uva10047": Judge(sliding.solve_uva10047, sliding.make_uva10047),
    "uva11624": Judge(spreading.solve_uva11624, spreading.make_uva11624),
}

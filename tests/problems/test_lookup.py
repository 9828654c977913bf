import pytest

from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.problems.lookup import card_of, found_by, shipped_cards
from tests.helpers import every_problem_id, own_problem


def found(query):
    cards = shipped_cards()
    return [cards[index].id for index in found_by(query, cards)]


def test_the_four_core_problems_come_first():
    assert set(found("")[:4]) == {"hdu1885", "hdu1429", "hdu1180", "bnu49102"}
    assert found("") == list(PROBLEMS)


@every_problem_id
def test_each_is_found_first_by_its_id_and_by_its_whole_name(problem_id):
    problem = PROBLEMS[problem_id]
    assert [found(query)[0] for query in (problem_id, str(problem.name))] == [problem_id] * 2


@pytest.mark.parametrize(
    ("query", "problem_id"),
    [
        ("1429", "hdu1429"),
        ("ＨＤＵ　１４２９", "hdu1429"),
        ("dungeon mas", "poj2251"),
        ("诡异", "hdu1180"),
        ("洛谷 P1825", "luogu-p1825"),
        ("https://acm.hdu.edu.cn/showproblem.php?pid=1026", "hdu1026"),
        ("http://poj.org/problem?id=2251", "poj2251"),
        ("https://www.acmicpc.net/problem/2206", "boj2206"),
        ("https://atcoder.jp/contests/abc176/tasks/abc176_d", "abc176d"),
        ("https://atcoder.jp/contests/abc007/tasks/abc007_3", "abc007c"),
        ("codeforces.com/problemset/problem/877/D", "cf877d"),
        ("https://cses.fi/problemset/task/1194", "cses1194"),
        ("https://www.luogu.com.cn/problem/P1746", "luogu-p1746"),
        ("https://leetcode.cn/problems/shortest-path-to-get-all-keys/description/", "lc864"),
        ("https://vjudge.net/problem/UVA-11624", "uva11624"),
    ],
)
def test_a_number_title_or_address_finds_one_problem(query, problem_id):
    assert found(query) == [problem_id]


@pytest.mark.parametrize(
    ("query", "among", "not_among"),
    [
        ("keys", {"hdu1429", "hdu1885", "boj1194", "lc864", "hdu5025"}, "hdu1180"),
        ("钥匙", {"hdu1429", "lc864"}, "uva11624"),
        ("fire", {"uva11624", "boj3055"}, "boj7562"),
        ("0-1 BFS", {"abc176d", "abc400d", "boj1261"}, "boj2178"),
        ("atcoder", {"abc007c", "abc420d"}, "cf877d"),
    ],
)
def test_an_idea_or_a_judge_finds_its_problems(query, among, not_among):
    assert among <= set(found(query))
    assert not_among not in found(query)


@pytest.mark.parametrize("query", ["zebra", "http://poj.org/problem?id=1000", "(((["])
def test_what_matches_nothing_finds_nothing(query):
    assert found(query) == ([] if any(map(str.isalnum, query)) else list(PROBLEMS))


def test_a_problem_with_no_title_has_a_card():
    assert str(card_of(own_problem("")).name) == "my-problem"

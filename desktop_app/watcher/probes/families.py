"""Finds the lists that hold a search's levels in turn, so that they are recorded as one queue."""

from collections.abc import Iterable


def families_of(
    links: Iterable[tuple[str, str]], pushed: set[str], taken: set[str]
) -> dict[str, int]:
    """Number the groups of names that are assigned to each other, pushed on and taken from."""
    groups: list[set[str]] = []
    for link in filter(all, links):
        joined = set(link).union(*(group for group in groups if group.intersection(link)))
        groups = [*(group for group in groups if not group & joined), joined]
    queues = (group for group in groups if group & pushed and group & taken)
    return {name: number for number, group in enumerate(queues) for name in group}

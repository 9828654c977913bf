"""Finds the cost field of a program whose costs are too often wrong for decoding to find it."""

from desktop_app.watcher.explain.endings import Claim
from desktop_app.watcher.explain.history import History
from desktop_app.watcher.followed import Followed


def with_costs_from_answer(history: History, claim: Claim) -> Followed | None:
    """The cost is the one field that starts at 0, and has become the answer at the goal."""
    followed, entries = history.followed, history.entries
    if not claim.cost or not followed.is_alone or any(e.cost is not None for e in entries):
        return None
    if not all(isinstance(held, int) for each in entries for _, held in each.fields):
        return None
    if len({len(each.fields) for each in entries}) != 1:
        return None
    fields = {
        field
        for each in filter(history.is_end, entries)
        for field, (_, held) in enumerate(each.fields)
        if field not in followed.cell_fields
        and (entries[0].fields[field][1], held) == (0, claim.cost)
    }
    if len(fields) != 1:
        return None
    (field,) = fields
    priced = [e._replace(cost=int(e.fields[field][1]), cost_event=e.pushed) for e in entries]
    return followed._replace(entries=priced, cost_field=field, cost_shift=0)

"""What a form's picks come to in the rules' language."""

from desktop_app.new_problem.form import Form, FormField
from desktop_app.new_problem.infer_tiles import within_the_border
from desktop_app.new_problem.naming import FACING
from desktop_app.new_problem.tile_meanings import Group, Meaning

Keys = dict[str, object]
_GOALS = {
    "box": "grid[box] in {target}",
    "tile with all": "here in {goal} and full(collected)",
    "all": "full(collected)",
    "twin": "twin(first({start}))",
    "keys": "full(keys)",
    "bottom_right": "bottom_right",
    "border": "border(at)",
    "exit": "border(at) and {not_at_start}",
}


def _number_or_name(text: str) -> int | str:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else text


def tiles_of(form: Form) -> Keys:
    confined = {*form.gaps_in_the_wall} - within_the_border(form.fit) if form.is_walled else set()
    tiles: Keys = {
        group.characters: _tile(form, group, is_on_border=group.characters in confined)
        for group in form.groups
    }
    if form.has_rules and form.choice(FormField.GOAL) == "outside":
        tiles["outside"] = "goal"
    return tiles


def _tile(form: Form, group: Group, *, is_on_border: bool) -> str | Keys:
    spec, keys = group.meaning.value, Keys()
    usual_amount = ""
    if isinstance(spec.tile, str):
        keys["like"], usual_amount = spec.tile, spec.amount
    elif form.has_rules:
        gaps = {"own": repr(group.characters), "most": form.allowance}
        keys |= {key: value.format(**gaps) for key, value in spec.tile.items()}
    elif group.meaning is not Meaning.OTHER:
        keys["picture"] = spec.picture
    if group.amount != usual_amount:
        keys["count"] = group.amount or "0.."
    if group.written:
        keys["written"] = group.written
    if is_on_border:
        keys["on_border"] = True
    return str(keys["like"]) if list(keys) == ["like"] else keys


def state_of(form: Form) -> dict[str, Keys]:
    has, most, state = form.characters, form.allowance, dict[str, Keys]()
    if has(Meaning.BREAKABLE):
        state["broken"] = {"holds": f"0..{most}", "picture": "hammer"}
    if form.choice(FormField.MOVES) == "leaps":
        state["leaps"] = {"holds": f"0..{most}", "picture": "knight"}
    if has(Meaning.REFILL):
        state["timer"] = {
            "holds": f"1..{most}",
            "starts": _number_or_name(most),
            "picture": "timer",
        }
    if has(Meaning.TREASURE):
        state["collected"] = {"holds": f"set of cells {has(Meaning.TREASURE)}", "picture": "floor"}
    if box := has(Meaning.BOX):
        state["box"] = {"holds": "cell", "starts": f"first({box!r})", "picture": "box"}
    if form.has_facing:
        state[_facing(form)] = {"holds": "direction", "starts": form.choice(FormField.FACING)}
    return state


def _facing(form: Form) -> str:
    """The name of the variable, which must differ from that of the input's letter."""
    return "heading" if FACING in form.fit.layout.numbers else FACING


def _with(move: Keys, needs: str = "", does: str = "") -> Keys:
    """A move with one more condition and effect."""
    more = {"needs": (" and ", needs), "does": ("\n", does)}
    return move | {
        key: f"{move[key]}{joint}{code}" if key in move else code
        for key, (joint, code) in more.items()
        if code
    }


def _step(form: Form) -> Keys:
    kind, counting = form.choice(FormField.MOVES), form.choice(FormField.COUNTING)
    step: Keys = {"by": kind if kind in ("six", "eight", "knight") else "sides"}
    if kind == "dash":
        step["reach"] = _number_or_name(form.allowance)
    if counting in ("extras", "tolls"):
        step["cost"] = 0
    if counting == "turns":
        step = _with(step | {"cost": f"dir != {_facing(form)}"}, does=f"{_facing(form)} = dir")
    if kind == "forward":
        step = _with(step, f"dir == {_facing(form)}")
    if kind == "slide":
        step = _with(step, "not wall(to)", "while not wall(to + dir): to += dir")
    return _with(step, "timer > 1", "timer -= 1") if form.characters(Meaning.REFILL) else step


def moves_of(form: Form) -> dict[str, Keys]:
    step = _step(form)
    moves = {"step": step}
    if form.choice(FormField.MOVES) == "leaps":
        moves["leap"] = _with(step | {"by": "knight"}, f"leaps < {form.allowance}", "leaps += 1")
    if form.has_warps:
        moves["warp"] = step | {"by": form.choice(FormField.MOVES)}
        if form.choice(FormField.COUNTING) == "warps":
            moves["step"] = step | {"cost": 0}
    if form.characters(Meaning.BOX):
        free = {"cost": 0} if form.choice(FormField.COUNTING) == "pushes" else {}
        moves = {name: _with(move | free, "to != box") for name, move in moves.items()}
        moves["push"] = _with(step, "to == box and not wall(box + dir)", "box += dir")
    if portals := form.characters(Meaning.PORTAL):
        moves["jump"] = {"by": "twins", "on": portals}
    if form.choice(FormField.MOVES) == "forward":
        for turn in ("turn_left", "turn_right"):
            moves[turn] = {"by": "stay", "does": f"{_facing(form)} = {turn}({_facing(form)})"}
    if lifts := form.characters(Meaning.LIFT):
        moves = {name: _with(move, f"here not in {lifts!r}") for name, move in moves.items()}
        between_floors = "dir != up and dir != down and dir != left and dir != right"
        moves["lift"] = {"by": "six", "on": lifts, "needs": between_floors, "cost": 0}
    return moves


def walker_of(form: Form) -> Keys:
    start, goal, walker = form.choice(FormField.START), form.choice(FormField.GOAL), Keys()
    named = (Meaning.START, Meaning.GOAL, Meaning.TARGET)
    tiles = {each.name.lower(): repr(form.characters(each)) for each in named}
    if start == "top_left":
        walker["start"] = start
    elif goal == "twin":
        walker["start"] = f"first({tiles['start']})"
    if goal in _GOALS:
        elsewhere = f"here not in {tiles['start']}" if start == "tile" else f"at != {start}"
        walker["goal"] = _GOALS[goal].format(**tiles, not_at_start=elsewhere)
    if start != "tile" and not form.has_clear_ends and form.characters(Meaning.WALL):
        walker["may_start"] = "not wall(at)"
    if form.choice(FormField.COUNTING) == "tolls":
        walker["start_cost"] = f"int(here) if here in {form.characters(Meaning.TOLL)!r} else 0"
    return walker

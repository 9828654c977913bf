"""For how many problems the layout is worked out from the samples alone."""

from collections import Counter

from desktop_app.new_problem.fit import samples_in
from desktop_app.new_problem.infer_layout import fits_of
from desktop_app.new_problem.layout_questions import open_questions
from desktop_app.problems.catalogue import PROBLEMS
from desktop_app.text import UserError


def samples_at(folder):
    paths = sorted(folder.glob("sample*.in"))
    texts = (
        (path.read_text("utf-8"), path.with_suffix(".out").read_text("utf-8")) for path in paths
    )
    return [sample for pair in texts for sample in samples_in(*pair)]


def shape_of(layout):
    """All of it but the names of its numbers, and blank lines, which samples often lose."""
    lines = [
        [["number" if field in layout.numbers else field for field in line] for line in side]
        for side in (layout.before, layout.after)
    ]
    first = layout.counts_from if layout.markers else None
    return lines, layout.has_grid, layout.framing, layout.terminator, layout.cells, first


def outcome(problem_id, samples):
    try:
        fits = fits_of(samples)
    except UserError as error:
        return "no layout, told as a list" if "a list" in str(error) else "no layout", 0
    questions, likeliest = open_questions(fits, {})
    if problem_id not in PROBLEMS:
        return "a layout, with no shipped one to compare", len(questions)
    right = shape_of(PROBLEMS[problem_id].layout)
    if shape_of(likeliest.layout) == right:
        return "right, unasked" if not questions else "right, as the first answers", len(questions)
    is_offered = any(shape_of(fit.layout) == right for fit in fits)
    return "right, by other answers" if is_offered else "wrong", len(questions)


def report(folders):
    """Each holds a folder of samples for each problem."""
    counts = Counter()
    for folder in sorted(each for parent in folders for each in parent.iterdir() if each.is_dir()):
        found, questions = outcome(folder.name, samples_at(folder))
        print(f"| {folder.name} | {found} | {questions} |")
        counts[found] += 1
    print("", *(f"{count} {name}" for name, count in counts.items()), sep="\n")

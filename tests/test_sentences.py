"""Every sentence can be collected for a translator, whole, and is looked up only when it is shown."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parents[1]
SENTENCES_BY_CALL = {"tr": [0], "Message": [0], "tr_count": [0, 1], "tr_as": [1]}
PROSE = re.compile(r"[A-Z][a-z’]+,? [a-z{]|[a-z]{2,} [a-z]{2,} [a-z]{2,}|[a-z]{2}[.!?]$")
FOR_PROGRAMMERS = {
    "ValueError",
    "IndexError",
    "RuntimeError",
    "TypeError",
    "WorkerError",
    "compile",
    "getLogger",
}


def name_of(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def faults_in(source):
    yield from faults_under(ast.parse(source), at_import=True)


def faults_under(node, at_import):
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return  # A docstring.
    if isinstance(node, ast.Call) and name_of(node) in FOR_PROGRAMMERS:
        return
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Call) and name_of(node) in SENTENCES_BY_CALL:
        yield from faults_of_call(node, at_import)
        children = [child for child in children if not isinstance(child, ast.Constant)]
    elif isinstance(node, ast.Constant) and isinstance(node.value, str) and is_prose(node.value):
        yield node.lineno, "not through gettext"
    body = getattr(node, "body", None) if isinstance(node, ast.FunctionDef | ast.Lambda) else []
    for child in children:
        yield from faults_under(
            child, at_import and child is not body and not (type(body) is list and child in body)
        )


def is_prose(text):
    return PROSE.search(text) and not re.search(r"[<;] ?\w+.*[>:]", text)  # Markup and styles are not.


def faults_of_call(call, at_import):
    sentences = [call.args[place] for place in SENTENCES_BY_CALL[name_of(call)]]
    if not all(isinstance(sentence, ast.Constant) for sentence in sentences):
        yield call.lineno, "not one literal"
        return
    blanks = {blank for sentence in sentences for _, blank, _, _ in Formatter().parse(sentence.value)} - {
        None
    }
    given = {keyword.arg for keyword in call.keywords} | ({"count"} if name_of(call) == "tr_count" else set())
    if not all(blank.isidentifier() for blank in blanks):
        yield call.lineno, "a blank has no plain name"
    elif name_of(call) != "Message" and None not in given and blanks - given:
        yield call.lineno, "a blank is not filled"
    if at_import and name_of(call) != "Message":
        yield call.lineno, "looked up at import"


def test_every_sentence_of_the_game_goes_through_gettext():
    assert [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in sorted((ROOT / "game").rglob("*.py"))
        for line, fault in faults_in(path.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('def f(name): return f"It is {name}’s turn."', "not through gettext"),
        ('def f(name): return tr(f"{name}")', "not one literal"),
        ('def f(): return tr("{} wins")', "a blank has no plain name"),
        ('def f(): return tr("{name} wins", who=1)', "a blank is not filled"),
        ('UNDO = tr("Undo")', "looked up at import"),
        ('def f(label=tr("Undo")): pass', "looked up at import"),
    ],
)
def test_each_kind_of_fault_is_found(source, fault):
    assert {found for _, found in faults_in(source)} == {fault}

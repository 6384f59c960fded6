"""Whole games, against the positions that other implementations of the rules reach."""

import gzip
import json

import pytest

from game.cli import main
from tests.match.tables import RECORDS


@pytest.mark.parametrize("record", sorted(RECORDS.glob("*.json")), ids=lambda path: path.stem)
def test_a_record_replays_to_its_trace(record, capsys):
    expected = gzip.decompress(record.with_suffix(".trace.gz").read_bytes()).splitlines()
    assert main(["replay", str(record), "--trace"]) == 0
    printed = capsys.readouterr().out.splitlines()
    for step, (ours, theirs) in enumerate(zip(printed, expected, strict=True)):
        assert json.loads(ours) == json.loads(theirs), f"after {step} actions"

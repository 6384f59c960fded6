import re
import shutil
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from game.assets.pack import Pack, default_folder
from game.cli import main
from game.errors import BadInputError
from game.games.bunny.words.names import CARD_NAMES
from game.studio.simulation.plan import Plan
from game.studio.simulation.report.page import report_html, write_report
from game.studio.simulation.run import simulate
from game.studio.simulation.summary import summarise


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, text):
        self.texts.append(text)


@pytest.fixture(scope="module")
def bunny():
    return simulate(Pack(), Plan("bunny", ("easy", "random"), games=4), jobs=1)


def test_the_report_shows_every_share_with_its_interval_and_every_card(bunny):
    texts = Page(report_html(Pack(), bunny)).texts
    summary = summarise(bunny)
    for share in (*summary.by_bot, *summary.by_seat, *summary.by_character.values()):
        assert {f"{share.rate:.1%}", f"{share.low:.0%}–{share.high:.0%}"} <= set(texts)
    assert {"Wins by family", "Game length", "Buildings", *(name() for name in CARD_NAMES.values())} <= set(
        texts
    )


def test_the_report_needs_no_other_file_and_no_script(bunny):
    html = report_html(Pack(), bunny)
    page = Page(html)
    assert {link.split(":")[0].split("-")[0] for link in page.links} == {"data", "#picture"}
    assert set(re.findall(r"url\((\w+)", html)) == {"data"}
    assert not {"script", "link"} & set(page.tags)


def test_one_game_that_nobody_won_still_makes_a_report(bunny):
    lone = replace(bunny, outcomes=[replace(bunny.outcomes[0], winner=None)])
    texts = Page(report_html(Pack(), lone)).texts
    assert "no games" in texts
    assert "Games stopped with no winner at the cap of 200 rounds: 1." in texts


def test_a_packs_own_board_is_on_the_heat_map_and_its_name_stays_text(tmp_path):
    pack, report = tmp_path / "Tom & Jo's", tmp_path / "report.html"
    shutil.copytree(default_folder() / "maps", pack / "maps")
    board = next((pack / "maps").glob("*.tmx"))
    renamed, count = re.subn(
        r'(<property name="(?:name|title)" value=")[^"]*', r"\1&lt;script&gt;Hill", board.read_text(), count=1
    )
    assert count == 1
    board.write_text(renamed)
    line = ["simulate", "hoppers", "--seats", ",".join(["random"] * 6), "--games", "1"]
    assert main([*line, "--pack", str(pack), "--report", str(report)]) == 0
    page = Page(report.read_text("utf-8"))
    assert {"<script>Hill", "Games between bots, with the pack “Tom & Jo's”."} <= set(page.texts)
    assert "script" not in page.tags
    assert page.tags.count("polygon") == 6 * 8


def test_a_report_that_cannot_be_written_says_where(bunny, tmp_path):
    with pytest.raises(BadInputError, match=r"report\.html: the report could not be written"):
        write_report(Pack(), bunny, tmp_path / "gone" / "report.html")

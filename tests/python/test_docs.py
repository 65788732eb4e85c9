import doctest
import re

import pytest

import make24
from support import ROOT


@pytest.mark.parametrize(
    "page",
    [
        pytest.param("python.md", marks=pytest.mark.full),
        "python-reference.md",
        "../README.md",
        "../README.zh-CN.md",
    ],
)
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL)
    # A blank line in a block is output, which doctest wants spelled out.
    session = "\n".join(block.replace("\n\n", "\n<BLANKLINE>\n") for block in blocks)
    examples = doctest.DocTestParser().get_doctest(session, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


def test_the_examples_of_the_package_run():
    assert doctest.testmod(make24) == (0, 3)

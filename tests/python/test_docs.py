import doctest
import re

import pytest

import make24
from support import ROOT


def pages_with_examples():
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]):
        text = path.read_text("utf-8")
        if "```pycon" in text:
            marks = [pytest.mark.full] if ">>> from make24 import datasets" in text else []
            yield pytest.param(path.relative_to(ROOT).as_posix(), marks=marks)


@pytest.mark.parametrize("page", list(pages_with_examples()))
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```pycon\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    # A blank line in a block is output, which doctest wants spelled out.
    session = "\n".join(block.replace("\n\n", "\n<BLANKLINE>\n") for block in blocks)
    examples = doctest.DocTestParser().get_doctest(session, {}, page, page, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried > 0) == (0, True)


def test_the_examples_of_the_package_run():
    assert doctest.testmod(make24) == (0, 3)

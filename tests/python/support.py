import ast
import json
import operator
import shutil
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = shutil.which("make24", path=Path(sys.executable).parent)
# Listing this hand's solutions takes far longer than any test waits.
HUGE_HAND = [101, 103, 107, 109, 113, 127, 131, 137, 139, 149, 151, 157]
# No quick search settles whether that hand makes this.
FAR_TARGET = Fraction(1000000007, 998244353)

OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


def makes(expression, cards, target):
    """A second opinion that shares nothing with the library, for integer cards."""
    used = []

    def value(node):
        if isinstance(node, ast.BinOp):
            return OPERATORS[type(node.op)](value(node.left), value(node.right))
        used.append(ast.literal_eval(node))
        return Fraction(used[-1])

    return value(ast.parse(expression, mode="eval").body) == target and sorted(used) == sorted(cards)


def run(*arguments, **keywords):
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", check=False, **keywords)


def command_rows(*arguments):
    return [
        json.loads(line) for line in run(COMMAND, *arguments, "--json", "--lang", "en").stdout.splitlines()
    ]

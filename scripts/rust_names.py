"""Prints the crate's public names, a line an item, from the pages that `cargo doc` wrote to a folder."""

import re
import sys
from pathlib import Path

# The addresses of pages and anchors are the part of rustdoc's output that stays the same between releases.
MEMBER = re.compile(r'id="(?:method|tymethod|associatedconstant|structfield|variant)\.([\w.]+)"')
TRAITS = re.compile(r'id="(?:\w+-implementations|implementors)"')


def item_line(folder: Path, address: str) -> str:
    *modules, page = address.split("/")
    kind, name, _ = page.split(".")
    own_part = TRAITS.split((folder / address).read_text("utf-8"))[0]
    members = sorted(member.replace(".field.", ".") for member in MEMBER.findall(own_part))
    return " ".join(["::".join([*modules, name]), f"({kind})", *members])


def main() -> None:
    folder = Path(sys.argv[1])
    addresses = re.findall(r'<a href="((?:\w+/)*\w+\.\w+\.html)"', (folder / "all.html").read_text("utf-8"))
    print("\n".join(sorted(item_line(folder, address) for address in addresses)))


if __name__ == "__main__":
    main()

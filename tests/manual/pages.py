"""The manual's pages, as their fenced blocks, their spans of code, their links and their anchors."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from harness import ROOT

FENCE = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```$")
SPAN = re.compile(r"(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)", re.DOTALL)


@dataclass(frozen=True, order=True)
class Example:
    offset: int
    place: str
    language: str  # "inline" for a span.
    text: str


class Page:
    def __init__(self, path: Path) -> None:
        self.path, self.name, self.text = path, path.stem.lower(), path.read_text()
        self.prose = FENCE.sub(lambda block: re.sub(r"[^\n]", " ", block[0]), self.text)
        blocks = [self._example(block, block[1], block[2]) for block in FENCE.finditer(self.text)]
        spans = [self._example(span, "inline", " ".join(span[2].replace("\\|", "|").split()))
                 for span in SPAN.finditer(self.prose)]
        self.examples = sorted(blocks + spans)

    def _example(self, found: re.Match[str], language: str, text: str) -> Example:
        line = self.text.count("\n", 0, found.start()) + 1
        return Example(found.start(), f"{self.path.name}:{line}", language, text)

    def links(self) -> list[str]:
        return re.findall(r"\]\(([^)\s]+)\)", SPAN.sub("", self.prose))

    def anchors(self) -> set[str]:
        """As GitHub makes them: a repeated heading gets -1, -2 and so on."""
        headings = Counter(re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")
                           for heading in re.findall(r"(?m)^#+ (.*)", self.prose))
        return {f"{name}-{number}" if number else name
                for name, count in headings.items() for number in range(count)}


PAGES = [Page(path) for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))]

"""Follows every page of the manual, and checks what it names.

`./dev web`, `cross` and `package` set WS64_STAGE, and follow the pages that need what they have built.
"""

import re
import unittest

import reader
from harness import ROOT
from pages import PAGES, Page
from usage import FLAG, all_usages

FOLDERS = ("src", "tests", "bench", "tools", "cmake", "deploy", "experiences", "templates", "docs", ".ci")
SPANS = [example for page in PAGES for example in page.examples if example.language == "inline"]


class Names(unittest.TestCase):
    def test_links_and_their_anchors_resolve(self) -> None:
        anchors = {page.path: page.anchors() for page in PAGES}
        for page, link in ((page, link) for page in PAGES for link in page.links() if "://" not in link):
            with self.subTest(page.path.name, link=link):
                file, _, anchor = link.partition("#")
                target = (page.path.parent / file).resolve() if file else page.path
                self.assertTrue(target.exists())
                self.assertTrue(not anchor or anchor in anchors[target])

    def test_the_readme_leads_to_every_page_and_every_picture_is_shown(self) -> None:
        self.assertEqual({f"docs/{page.path.name}" for page in PAGES[1:]} - set(PAGES[0].links()), set())
        shown = {link.rpartition("/")[2] for page in PAGES for link in page.links()}
        self.assertEqual({file.name for file in (ROOT / "docs/images").iterdir()} - shown, set())

    def test_the_files_that_it_names_exist(self) -> None:
        sources = [str(file) for folder in FOLDERS for file in (ROOT / folder).rglob("*.[ch]pp")]
        for span, word in ((span, word) for span in SPANS for word in span.text.split()):
            with self.subTest(span.place, file=word):
                if "/" in word and word.split("/")[0] in FOLDERS:
                    pattern = re.sub(r"\b[A-Z]{2,}(?![A-Za-z])", "*", word).rstrip("/")
                    self.assertTrue([*ROOT.glob(pattern), *ROOT.glob("templates/*/" + pattern)])
                elif re.fullmatch(r"[a-z0-9_/]+\.[ch]pp", word):
                    self.assertTrue(any(source.endswith("/" + word) for source in sources))

    def test_it_names_every_command_and_flag(self) -> None:
        code = "\n".join(example.text for page in PAGES for example in page.examples)
        for usage in all_usages():
            with self.subTest(usage.words):
                self.assertTrue(re.search(rf"(?m)(^|ws64 |world ){''.join(usage.words[-1:])}\b", code))
                self.assertEqual({flag for flag in usage.flags if flag[1] == "-"} - {"--output"} -
                                 set(FLAG.findall(code)), set())

    def test_a_flag_that_stands_alone_is_real(self) -> None:
        scripts = "".join(file.read_text() for file in (ROOT / "dev", *ROOT.glob("tests/ports/*.py")))
        real = {"--prefix", *FLAG.findall(scripts)}  # That one is CMake's.
        real.update(*(usage.flags for usage in all_usages()))
        self.assertEqual([span for span in SPANS if re.match("--[a-z]", span.text)
                          and span.text.split()[0] not in real], [])


def reader_of(page: Page) -> unittest.TestCase:
    kind = type(page.name, (reader.Reader,), {"page": page})
    return kind("follow")  # type: ignore[no-any-return]


def load_tests(_loader: object, tests: unittest.TestSuite, _pattern: object) -> unittest.TestSuite:
    if reader.STAGE == "test":
        return unittest.TestSuite([tests, *map(reader_of, PAGES)])
    return unittest.TestSuite(reader_of(page) for page in PAGES if any(
        reader.stage_of(line) == reader.STAGE
        for example in page.examples if example.language != "inline" for line in example.text.splitlines()))

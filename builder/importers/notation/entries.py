"""Reading one item of a list: a counter, a formation or a marker, with its count and losses."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from builder.files.spreadsheet import looks_like_date
from builder.importers.notation.passage import Passage
from builder.model.index import Index
from builder.model.setups import Entry

COUNT = re.compile(r" ?[{\[(]([1-9][0-9]{0,2}) (?:x )?[A-Za-z][^{}\[\]():]{0,30}[}\])]")
_LOSSES = re.compile(r",? ?\( ?- ?([0-9]{1,2}) ?\)")
FACTORS = r"[0-9]{1,2}(?: ?- ?[0-9]{1,2}){1,3}"
_BRACKETED_FACTORS = re.compile(rf" ?[(\[] ?({FACTORS})(?: ?/ ?{FACTORS})* ?[)\]]")
_COPIES = re.compile(r"([1-9][0-9]?)( ?[xX×])? ")
_ENDING = re.compile(r"(?:\.(?![0-9]))?(?:'s)?")
_WORD = re.compile(r" ?([\w#/][^\s,:;(){}\[\]]*?)(?=(?:\.|\.?'s)?(?:[\s,:;(){}\[\]]|$))")
_STOP = re.compile(r" ?[,;:(){}\[\]&]|\. |\.[,;]")
_LONGEST_NAME = 60
_MOST_WORDS = 8


class Item(NamedTuple):
    entry: Entry
    end: int
    # False for a designation that the pack lacks. It is kept as printed.
    known: bool = True
    # Says so if the factors printed with it are not the counter's.
    misfit: str | None = None


def with_factors(index: Index, item: Item, printed: str) -> Item:
    """Factors that are those of a weaker face mean that the counter has lost steps."""
    counter = index.counter(item.entry.unit)
    if not (counter and counter.unit.factors) or looks_like_date(printed):
        return item
    numbers = re.findall("[0-9]+", printed)
    faces = [re.findall("[0-9]+", face) for face in counter.unit.factors]
    # A table may give only the strength, or both faces.
    fitting = [at for at, face in enumerate(faces) if face[: len(numbers)] == numbers[: len(face)]]
    if not (numbers and fitting):
        misfit = (
            f"{counter.name} has {' or '.join(counter.unit.factors)} in the pack, not {printed}"
        )
        return item._replace(misfit=misfit)
    return item._replace(entry=item.entry.but(losses=item.entry.losses or fitting[0]))


class ItemReader:
    def __init__(self, index: Index, passage: Passage) -> None:
        self._index, self._passage, self._text = index, passage, passage.text

    def item(self, at: int) -> Item | None:
        item = self._counted(at) or self._after_nation(at) or self._named(at)
        return item and self._with_figures(item)

    def name_ends(self, at: int) -> Iterator[int]:
        """Where a name that starts here could end, the longest first."""
        stretch = re.split(r"[,:;]", self._text[at : at + _LONGEST_NAME], maxsplit=1)[0]
        ends = [at + word.end() for word in re.finditer(r"[\w)](?![\w/])", stretch)]
        return reversed(ends)

    def _counted(self, at: int) -> Item | None:
        copies = _COPIES.match(self._text, at)
        item = copies and self._named(copies.end())
        if not copies or not item:
            return None
        # Without an "x", a number is more often the start of a designation.
        counters = self._index.counters_named(item.entry.unit or "")
        if not (copies[2] or item.entry.marker or any(each.unit.generic for each in counters)):
            return None
        count = int(copies[1])
        return item._replace(entry=item.entry.but(count=count if count > 1 else None))

    def _after_nation(self, at: int) -> Item | None:
        word = re.compile(r"(\w+),? ").match(self._text, at)
        return self._named(word.end()) if word and self._index.nations.get(word[1]) else None

    def _named(self, at: int) -> Item | None:
        known, unknown = self._known(at), self._unknown(at)
        if known and unknown and unknown.end > known.end:
            more = self._text[known.end : unknown.end].split()
            if all(self._index.types.get(word) or self._is_last_word(word) for word in more):
                return unknown
        return known or unknown

    def _known(self, at: int) -> Item | None:
        index = self._index
        for end in self.name_ends(at):
            name = self._text[at:end]
            if index.counters_named(name):
                entry = Entry(unit=name)
            elif index.formations.get(name):
                entry = Entry(formation=name)
            elif index.markers.get(name):
                entry = Entry(marker=name)
            else:
                continue
            stops = _STOP.match(self._text, end) or self._passage.ends_line(end)
            if stops or self._is_last_word(name.split()[-1]):
                return Item(entry, end)
        return None

    def _unknown(self, at: int) -> Item | None:
        """A designation and the words up to its size; or up to its type, if it has strokes."""
        words = list(self._words(at))
        texts = [word[1] for word in words]
        if not any(re.search(r"[0-9/]", text) for text in texts[:3]):
            return None
        if len(words) == 1 or not self._is_last_word(texts[-1]):
            if "/" not in texts[0] or (
                texts[1:] and not self._index.types.get(" ".join(texts[1:]))
            ):
                return None
        elif any(map(self._is_prose, texts)) or self._is_wrapped_title(words):
            return None
        end = words[-1].end()
        name = self._text[at:end]
        # A stray word before a known counter is a damaged label, not a new counter.
        after_first = self._index.counter(name.partition(" ")[2])
        if after_first and not after_first.unit.generic and not self._is_last_word(texts[0]):
            return None
        whole = COUNT.match(self._text, self._past_ending(end))
        return Item(Entry(formation=name) if whole else Entry(unit=name), end, known=False)

    def _words(self, at: int) -> Iterator[re.Match[str]]:
        """Up to a size, which "HQ" may follow, or up to any punctuation."""
        sized = False
        for position in range(_MOST_WORDS):
            word = _WORD.match(self._text, at)
            if not word or (sized and not self._is_headquarters(word[1])):
                return
            yield word
            at, sized = word.end(), position > 0 and self._is_last_word(word[1])
            if self._text.startswith(".", at):
                return

    def _is_prose(self, word: str) -> bool:
        plain_word = word.isalpha() and word.islower() and not self._index.types.get(word)
        return word in ("The", "All") or (plain_word and not self._is_last_word(word))

    def _is_wrapped_title(self, words: list[re.Match[str]]) -> bool:
        """Whether the first words are a line to themselves, above a heading."""
        start = words[0].start()
        line = self._text[start : self._passage.next_line(start)]
        return self._passage.starts_line(start) and not re.search(r"[0-9/]", line)

    def _is_headquarters(self, word: str) -> bool:
        kind = self._index.types.get(word)
        return bool(kind and kind.role == "headquarters")

    def _is_last_word(self, word: str) -> bool:
        return bool(self._index.sizes.get(word)) or self._is_headquarters(word)

    def _past_ending(self, at: int) -> int:
        ending = _ENDING.match(self._text, at)
        return ending.end() if ending else at

    def _with_figures(self, item: Item) -> Item:
        entry, end = item.entry, self._past_ending(item.end)
        if entry.formation and (count := COUNT.match(self._text, end)):
            entry, end = entry.but(count=int(count[1])), count.end()
        if before := _BRACKETED_FACTORS.match(self._text, end):
            end = before.end()
        if losses := _LOSSES.match(self._text, end):
            entry, end = entry.but(losses=int(losses[1])), losses.end()
            size = _WORD.match(self._text, end)
            if size and self._index.sizes.get(size[1]) and self._text.startswith(".", size.end()):
                end = self._past_ending(size.end())
        if factors := before or _BRACKETED_FACTORS.match(self._text, end):
            return with_factors(
                self._index, Item(entry, max(end, factors.end()), item.known), factors[1]
            )
        return Item(entry, end, item.known)

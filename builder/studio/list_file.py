"""A YAML file in which single items of lists are rewritten, and all other text stays as typed."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from builder.diagnostics import InputError
from builder.files.atomic import write_text
from builder.files.text import read_text
from builder.load.dump import flow

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile(r"""(?:"[^"\n]*"|(?<!\w)'[^'\n]*')|(?<!\S)(#.*)""")
_WIDTH = 100


@dataclass(eq=False)
class Item:
    # By key: a value as YAML, or a list of such.
    values: dict[str, str | list[str]]
    # Its lines, with the comments before it. None once its values have changed.
    text: str | None = None
    comments: Sequence[str] = ()

    def change(self, values: dict[str, str | list[str]], without: Sequence[str] = ()) -> None:
        kept = {key: value for key, value in self.values.items() if key not in without}
        self.values, self.text = kept | values, None


@dataclass
class _List:
    # Up to its first item.
    before: str
    indent: str = "  "
    items: list[Item] = field(default_factory=list)


class ListFile:
    """`blank` is the text of a file that does not exist yet."""

    def __init__(self, path: Path, keys: Sequence[str], blank: str = "") -> None:
        self.path = path
        text = (read_text(path) if path.exists() else blank).rstrip("\n") + "\n"
        try:
            root = yaml.compose(text, _Loader)
        except yaml.YAMLError:
            root = None
        if not isinstance(root, yaml.MappingNode) or root.flow_style or re.search(r": +\*\w", text):
            message = "the studio edits only plain YAML, indented by spaces and without aliases"
            raise InputError.at(path, "bad-value", message)
        lines, done = text.split("\n"), 0
        self._lists: dict[str, _List] = {}

        def taken(end: int) -> str:
            nonlocal done
            part, done = lines[done:end], end
            return "".join(f"{line}\n" for line in part)

        for key, value in (pair for pair in root.value if pair[0].value in keys):
            nodes = value.value if isinstance(value, yaml.SequenceNode) else []
            if nodes and not value.flow_style:
                own = _List(taken(key.start_mark.line + 1), " " * value.start_mark.column)
                own.items = [_item(node, taken(_last_line(node) + 1)) for node in nodes]
            else:
                before, rest = taken(key.start_mark.line), taken(_last_line(value) + 1)
                comments = "".join(f"{each}\n" for each in _comments(rest))
                own = _List(f"{before}{comments}{key.value}:\n")
                own.items = [_item(node, None) for node in nodes]
            self._lists[key.value] = own
        self._rest, self._added = taken(len(lines) - 1), [k for k in keys if k not in self._lists]
        self._lists |= {key: _List(f"{key}:\n") for key in self._added}

    def items(self, key: str) -> list[Item]:
        return self._lists[key].items

    def save(self) -> None:
        def written(key: str) -> str:
            own = self._lists[key]
            for item in own.items:
                item.text = item.text or _lines(item, own.indent)
            if not own.items:
                return (
                    "" if key in self._added else re.sub(r"(\w+):(.*\n)\Z", r"\1: []\2", own.before)
                )
            return own.before + "".join(item.text or "" for item in own.items)

        old = (written(key) for key in self._lists if key not in self._added)
        write_text(self.path, "".join([*old, self._rest, *map(written, self._added)]))


def _item(node: yaml.MappingNode, text: str | None) -> Item:
    values: dict[str, str | list[str]] = {key.value: _flow(value) for key, value in node.value}
    return Item(values, text, _comments(text or ""))


def _comments(text: str) -> list[str]:
    return [each for each in _COMMENT.findall(text) if each] if "#" in text else []


def _flow(node: yaml.Node) -> str:
    if isinstance(node, yaml.MappingNode):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(each)}" for key, each in node.value) + "}"
    if isinstance(node, yaml.SequenceNode):
        return "[" + ", ".join(map(_flow, node.value)) + "]"
    is_bare = not getattr(node, "style", None) and re.fullmatch(r"[\w.-]*", node.value)
    return str(node.value) if is_bare else flow(node.value)


def _last_line(node: yaml.Node) -> int:
    """A block ends, for the parser, only where the next thing starts."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _last_line(
            node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
        )
    return int(node.end_mark.line - (not node.end_mark.column))


def _lines(item: Item, indent: str) -> str:
    """On one line if it fits, else a key a line, with long lists wrapped."""
    lines = list(item.comments)
    pairs = {
        key: value if isinstance(value, str) else f"[{', '.join(value)}]"
        for key, value in item.values.items()
    }
    if sum(len(key) + len(value) + 4 for key, value in pairs.items()) < _WIDTH - 4:
        lines.append("- {" + ", ".join(f"{key}: {value}" for key, value in pairs.items()) + "}")
    else:
        for lead, (key, value) in zip(
            itertools.chain("-", " " * len(pairs)), item.values.items(), strict=False
        ):
            if isinstance(value, str) or len(pairs[key]) < _WIDTH - 20:
                lines.append(f"{lead} {key}: {pairs[key]}")
                continue
            count = max(1, (_WIDTH - 6) // (len(value[-1]) + 2))
            rows = (
                ", ".join(value[start : start + count]) for start in range(0, len(value), count)
            )
            lines += [f"{lead} {key}: [", *(f"    {row}," for row in rows), "  ]"]
    return "".join(f"{indent}{line}\n" for line in lines)

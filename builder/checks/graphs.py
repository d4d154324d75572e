"""Reach and loops among things that name each other."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

Graph = Mapping[str, Sequence[str]]


def reached(graph: Graph, starts: Iterable[str]) -> set[str]:
    """The starts, and all that they lead to."""
    queue = list(starts)
    seen = set(queue)
    for node in queue:
        for following in graph.get(node, ()):
            if following not in seen:
                seen.add(following)
                queue.append(following)
    return seen


def leading_to(graph: Graph, goals: Iterable[str]) -> set[str]:
    """The goals, and all that lead to one."""
    backwards: dict[str, list[str]] = {}
    for node, followers in graph.items():
        for following in followers:
            backwards.setdefault(following, []).append(node)
    return reached(backwards, goals)


def loops(graph: Graph) -> Iterator[list[str]]:
    """Each way round, from a node back to that node."""
    done: set[str] = set()
    for root in graph:
        path = {} if root in done else {root: iter(graph[root])}
        while path:
            following = next(path[next(reversed(path))], None)
            if following is None:
                done.add(path.popitem()[0])
            elif following in path:
                nodes = list(path)
                yield [*nodes[nodes.index(following) :], following]
            elif following not in done:
                path[following] = iter(graph.get(following, ()))

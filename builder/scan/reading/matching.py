"""Which unit each cell shows. All cells are matched at once, since a unit has only one counter.

A score is roughly the logarithm of how much likelier the cell is to show that unit than any other.
"""

import itertools
import re
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist as distances
from scipy.special import expit

from builder.model.names import slug
from builder.scan.reading.faces import Face
from builder.scan.signals import Floats

# Characters that small print does not tell apart.
_ALIKE = str.maketrans("ilo", "110")
_ROUNDS = 3


class Candidate(NamedTuple):
    """A unit or marker that a cell may show."""

    # Each way of writing what its counter says, its designation first.
    names: Sequence[str]
    factors: str | None = None
    nation: Hashable = None
    formation: Hashable = None
    type: Hashable = None
    # Whether any number of cells may show it.
    repeats: bool = False


class Match(NamedTuple):
    candidate: int | None
    chance: float
    # Whether words on the face bear it out, and not only its looks and its place.
    is_read: bool


def match_cells(
    faces: Sequence[Face], candidates: Sequence[Candidate], known: Mapping[int, int | None]
) -> list[Match]:
    """The faces are in their sheets' order. `known` has the cells that the owner has named."""
    if not faces or not candidates:
        return [Match(None, 0, False)] * len(faces)
    words = _word_scores(faces, candidates)
    printed = words + _factor_scores(faces, candidates)
    repeats = np.array([each.repeats for each in candidates])
    scores = printed
    # What the likeliest matches look like teaches how the others must look.
    for _ in range(_ROUNDS):
        scores = printed + _learnt_scores(faces, candidates, _chances(scores, repeats, known))
    chances = _chances(scores, repeats, known)
    single = np.flatnonzero(~repeats)
    loose = np.column_stack([chances[:, repeats], 1 - chances.sum(axis=1)]).clip(1e-9)
    gains = (np.log(chances[:, single] + 1e-12) - np.log(loose.max(axis=1, keepdims=True))).clip(0)
    assigned = dict(zip(*linear_sum_assignment(gains, maximize=True), strict=True))
    own = {int(c): int(single[each]) for c, each in assigned.items() if gains[c, each] > 0}
    unswapped = _unswapped(scores, {c: unit for c, unit in own.items() if c not in known})
    others: list[int | None] = [*np.flatnonzero(repeats).tolist(), None]
    nations = np.array([str(each.nation) for each in candidates])
    designations = np.array([slug(each.names[0]) for each in candidates])
    matches = []
    for cell in range(len(faces)):
        best = own[cell] if cell in own else others[int(loose[cell].argmax())]
        if best is None:
            matches.append(Match(None, 0, False))
        else:
            # Rare type symbols have too few examples to settle which of two namesakes it is.
            rivals = (nations == nations[best]) & (printed[cell] > printed[cell, best] - 0.5)
            rivals &= designations == designations[best]
            is_read = bool(words[cell, best] > 0 and rivals.sum() == 1)
            chance = min(float(chances[cell, best]), unswapped.get(cell, 1))
            matches.append(Match(best, chance, is_read))
    return matches


def _unswapped(scores: Floats, units: Mapping[int, int]) -> dict[int, float]:
    """By cell, the chance that it should not swap its unit with another cell.

    Belief propagation makes the slightest lead between two such cells a certainty.
    """
    table = scores[np.ix_(list(units), list(units.values()))]
    leads = table.diagonal() + table.diagonal()[:, None] - table - table.T
    np.fill_diagonal(leads, np.inf)
    return dict(zip(units, expit(leads.min(axis=1, initial=np.inf)).tolist(), strict=True))


def _tokens(text: str) -> list[str]:
    plain = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", slug(text))
    return [each.translate(_ALIKE) for each in plain.split("-") if each]


def _pairs(words: Sequence[str]) -> list[str]:
    return [one + other for one, other in itertools.pairwise(words)]


def _word_scores(faces: Sequence[Face], candidates: Sequence[Candidate]) -> Floats:
    """A rare word of the name counts for much if it is on the face, and against it if it is not."""
    names = [[_tokens(name) for name in each.names] for each in candidates]
    phrases = [[tuple(name) for name in own if name] for own in names]
    vocabulary = sorted(
        {word for own in phrases for p in own for word in (*p, *_pairs(p), "".join(p))}
    )
    column = {word: number for number, word in enumerate(vocabulary)}
    seen = np.array([_seen(face, vocabulary) for face in faces]).reshape(len(faces), -1)
    owners = np.zeros(len(vocabulary))
    for own in phrases:
        owners[list({column[word] for phrase in own for word in phrase})] += 1
    showing = (seen**2).sum(axis=0)
    worth = np.log((len(faces) + 20) / (np.maximum(showing, 1) + 0.5))
    worth += 0.5 * np.minimum([len(word) for word in vocabulary], 6)
    # A word that hardly any face shows, such as a nation's name, is not printed at all.
    expected = owners * min(1, len(faces) / len(candidates))
    missed = 2.5 * np.minimum(1, (showing + 1) / (expected + 1)) ** 2
    each_word = seen * worth - (1 - seen) * missed
    scores = np.full((len(faces), len(candidates)), -20.0)
    for number, own in enumerate(phrases):
        for phrase in own:
            score = each_word[:, [column[word] for word in dict.fromkeys(phrase)]].sum(axis=1)
            if len(phrase) > 2:
                # The 1 of "1/130" is no stray 1 from elsewhere on the face.
                score += 2 * (seen[:, [column[pair] for pair in _pairs(phrase)]] ** 4).sum(axis=1)
            if len(phrase) > 1:
                # Read in one piece, the words are in the right order too.
                whole = seen[:, column["".join(phrase)]] ** 2
                most = worth[[column[word] for word in dict.fromkeys(phrase)]].sum() + 2
                score = np.maximum(score, np.where(whole > 0, whole * most - 1 + whole, score))
            scores[:, number] = np.maximum(scores[:, number], score)
    return scores


def _seen(face: Face, vocabulary: Sequence[str]) -> Floats:
    """From 0 to 1, how nearly the face shows each word."""
    read: dict[str, float] = {}
    for text, confidence in face.words:
        tokens = _tokens(text)
        # Any stroke of a drawing passes for some one letter.
        weight = 0.6 + 0.4 * confidence if len(text) > 1 else confidence
        pieces = [(each, weight) for each in (*tokens, "".join(tokens))]
        pieces += [(pair, weight) for pair in _pairs(tokens)]
        pieces += [(each, 0.7 * weight) for each in _tokens(re.sub(r"(\d+)", r" \1 ", text))]
        for piece, share in pieces:
            read[piece] = max(share, read.get(piece, 0))
    if not (read and vocabulary):
        return np.zeros(len(vocabulary))
    alike = cdist(list(read), vocabulary, scorer=Levenshtein.normalized_similarity)
    nearly: Floats = (((alike - 0.4) / 0.6).clip(0) * np.array([*read.values()])[:, None]).max(0)
    return nearly


def figures(factors: str) -> list[str]:
    return re.findall(r"\d+", factors)


def _factor_scores(faces: Sequence[Face], candidates: Sequence[Candidate]) -> Floats:
    read = [figures(face.factors.text) for face in faces]
    stated = [figures(each.factors or "") for each in candidates]
    alike = cdist(read, stated, scorer=Levenshtein.normalized_similarity)
    weights = np.outer([face.factors.confidence for face in faces], [bool(n) for n in stated])
    scores: Floats = weights * np.where(alike == 1, 3, 3 * alike - 4)
    return scores


def _chances(scores: Floats, repeats: Floats, known: Mapping[int, int | None]) -> Floats:
    """Each cell's chances add up to at most 1, and so do those of a unit that has one counter."""
    odds = np.exp(scores.clip(-30, 60) - np.log(scores.shape[1]) / 2)
    odds[list(known)] = 0
    named = {cell: each for cell, each in known.items() if each is not None}
    odds[:, [each for each in named.values() if not repeats[each]]] = 0
    # Belief propagation: each cell's claim on a unit is weighed against the other cells' claims.
    free = np.ones_like(odds)
    for _ in range(25):
        claims = odds / (1 + _others(odds * free, 1))
        free = np.where(repeats, 1, 1 / (1 + _others(claims, 0)))
    chances: Floats = odds * free / (1 + (odds * free).sum(axis=1, keepdims=True))
    chances[list(named), list(named.values())] = 1
    return chances


def _others(values: Floats, axis: int) -> Floats:
    """For each value, the sum of the others in its line, which subtracting would round away."""
    top = values.argmax(axis=axis, keepdims=True)
    rest = values.copy()
    np.put_along_axis(rest, top, 0, axis)
    sums: Floats = (values.sum(axis=axis, keepdims=True) - values).clip(0)
    np.put_along_axis(sums, top, rest.sum(axis=axis, keepdims=True), axis)
    return sums


def _learnt_scores(
    faces: Sequence[Face], candidates: Sequence[Candidate], chances: Floats
) -> Floats:
    colours, symbols = np.array([f.colours for f in faces]), np.array([f.symbol for f in faces])
    same_colour = np.exp(-distances(colours, colours, "sqeuclidean") / 4 / 10**2)
    same_symbol = np.exp(-distances(symbols, symbols, "sqeuclidean") / 0.25)
    texts = np.array([face.factors.text for face in faces])
    same_factors = (texts[:, None] == texts) & (texts != "")
    places = np.arange(len(faces))
    near = np.exp(-np.abs(places[:, None] - places) / 1.5)
    lessons = (
        (same_colour, [each.nation for each in candidates], 1.0),
        (same_colour * near, [each.formation for each in candidates], 0.7),
        (same_symbol, [each.type for each in candidates], 1.0),
        (same_factors * same_colour, [each.type for each in candidates], 0.5),
    )
    scores = sum(weight * _votes(alike, kinds, chances) for alike, kinds, weight in lessons)
    return scores + _order_scores(chances)


def _votes(alike: Floats, kinds: Sequence[Hashable], chances: Floats) -> Floats:
    """How much more often the cells like this one show a candidate's kind than all cells do."""
    numbers = {kind: number for number, kind in enumerate(dict.fromkeys(kinds))}
    own = np.array([numbers[kind] for kind in kinds])
    shown = chances**2 @ np.eye(len(numbers))[own]
    usual = (shown.sum(axis=0) + 1) / (shown.sum() + len(numbers))
    votes = (alike * (1 - np.eye(len(alike)))) @ shown
    share = (votes + 0.5 * usual) / (votes.sum(axis=1, keepdims=True) + 0.5)
    scores: Floats = np.log(share / usual).clip(-4, 2)[:, own]
    return scores * [kind is not None for kind in kinds]


def _order_scores(chances: Floats) -> Floats:
    """As far as the sheets follow the pack's order, a unit lies beside its neighbours there."""
    follows = (chances[:-1, :-1] * chances[1:, 1:]).sum() / (chances.sum() + 5)
    beside = np.zeros_like(chances)
    beside[1:, 1:] += chances[:-1, :-1]
    beside[:-1, :-1] += chances[1:, 1:]
    scores: Floats = 4 * follows * beside
    return scores

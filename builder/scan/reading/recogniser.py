"""One line of print as text, by the recogniser whose weights come with the rapidocr package."""

import functools
import importlib.util
import string
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime
from PIL import Image

from builder.diagnostics import CannotRunError

LETTERS = string.ascii_letters + string.digits + "äöüÄÖÜéèàçłñ/-.'+&() "
FIGURES = string.digits + "-+()[]*"
_HEIGHT = 48
# What the recogniser may write for each of these, which it cannot tell apart on a counter.
_ALIKE = {"-": "-–—一−_~", "(": "(（", ")": ")）"}
_ALIKE_FIGURES = {"0": "0Oo", "1": "1lI|"}


class Text(NamedTuple):
    text: str
    # From 0 to 1, for its least certain character.
    confidence: float


@functools.cache
def _model() -> tuple[onnxruntime.InferenceSession, dict[str, int]]:
    # Its own pipeline finds too little on a counter, and would load two more models.
    package = importlib.util.find_spec("rapidocr")
    files = sorted(Path(package.origin or "").parent.glob("models/*_rec_*.onnx")) if package else []
    if not files:
        raise CannotRunError("this version of rapidocr has no recogniser; install the scan extra")
    options = onnxruntime.SessionOptions()
    # A line is too little work to share.
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(files[0], options, ["CPUExecutionProvider"])
    characters = session.get_modelmeta().custom_metadata_map["character"].splitlines()
    return session, {each: number for number, each in enumerate(["", *characters, " "])}


def recognise(line: Image.Image, alphabet: str = LETTERS) -> Text:
    session, numbers = _model()
    width = max(8, round(line.width * _HEIGHT / line.height))
    pixels = np.asarray(line.convert("RGB").resize((width, _HEIGHT)), np.float32) / 127.5 - 1
    chances = session.run(None, {"x": pixels.transpose(2, 0, 1)[None]})[0][0]
    alike = _ALIKE | _ALIKE_FIGURES if alphabet == FIGURES else _ALIKE
    # The first is the gap between two characters.
    columns = [chances[:, 0] + (chances[:, -1] if " " not in alphabet else 0)] + [
        chances[:, [numbers[each] for each in alike.get(own, own) if each in numbers]].sum(axis=1)
        for own in alphabet
    ]
    table = np.column_stack(columns)
    text, sure, before = "", [], 0
    for best, chance in zip(table.argmax(axis=1).tolist(), table.max(axis=1), strict=True):
        if best and best != before:
            text += alphabet[best - 1]
            sure.append(float(chance))
        elif best:
            sure[-1] = max(sure[-1], float(chance))
        before = best
    inked = [chance for each, chance in zip(text, sure, strict=True) if each != " "]
    return Text(text.strip(), min(inked, default=0.0))

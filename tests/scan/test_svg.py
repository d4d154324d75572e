import base64

import pytest

from builder.diagnostics import InputError
from builder.scan.module_images import module_image
from builder.vassal.foreign import open_module
from tests.support import handmade as made

SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
GREEN = '<rect width="100%" height="100%" fill="#0f0"/>'


def svg(inside=GREEN, size='width="40" height="40"'):
    return f"<svg {SPACES} {size}>{inside}</svg>"


SHAPES = svg(
    '<defs><linearGradient id="ink"><stop stop-color="#00f"/></linearGradient>'
    '<rect id="half" width="20" height="40"/>'
    '<g id="tile"><use xlink:href="#half"/><use xlink:href="#half" x="20" fill="url(#ink)"/></g>'
    '<g id="loop"><use xlink:href="shapes.svg#loop"/></g></defs>'
)


def showing(target):
    return svg(f'<image width="40" height="40" xlink:href="{target}"/>')


def embedded(data, kind="image/png"):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


@pytest.fixture
def drawn(tmp_path):
    def draw(text):
        files = {
            "images/art.svg": text,
            "images/other.svg": svg(),
            "images/parts/shapes.svg": SHAPES,
        }
        with open_module(made.write_module(tmp_path / "old.vmod", files=files)) as module:
            return module_image(module, "art.svg").convert("RGBA")

    return draw


@pytest.mark.parametrize(
    ("given", "size"),
    [
        ('width="75" height="50.6px"', (75, 51)),
        ('width="12.7mm" height="36pt" viewBox="0 0 5 5"', (48, 48)),
        ('viewBox="-5,-5 60,3e1"', (60, 30)),
        ('width="1in"', (96, 96)),
    ],
)
def test_an_svg_is_as_large_as_vassal_draws_it(drawn, given, size):
    image = drawn(svg(size=given))
    assert (image.size, image.getpixel((20, 20))) == (size, (0, 255, 0, 255))


def test_a_drawing_programs_own_entities_and_references_are_followed(drawn):
    head = (
        '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" '
        '[<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY ink "#00f">]>'
    )
    body = '<defs><rect id="r" width="20" height="40" fill="&ink;"/></defs>'
    body += '<a href="help.html"><use href="#r" x="20"/></a>'
    image = drawn(f'{head}<svg xmlns="&ns;" width="40" height="40">{body}</svg>')
    assert [image.getpixel((x, 20)) for x in (10, 30)] == [(0, 0, 0, 0), (0, 0, 255, 255)]


@pytest.mark.parametrize(
    "body",
    [
        '<rect id="half"/><use fill="#f00" xlink:href="parts/shapes.svg#tile"/>',
        '<path d="M0 0H20V40H0" fill="#f00"/>'
        '<path d="M20 0H40V40H20" style="fill:url(parts/shapes.svg#ink)"/>',
    ],
    ids=["shape", "paint"],
)
def test_what_it_takes_from_another_svg_of_the_module_is_drawn(drawn, body):
    image = drawn(svg(body))
    assert [image.getpixel((x, 20)) for x in (10, 30)] == [(255, 0, 0, 255), (0, 0, 255, 255)]


def test_an_svg_may_show_another_but_loops_end(drawn):
    assert drawn(showing("other.svg")).getpixel((5, 5)) == (0, 255, 0, 255)
    assert drawn(svg('<use xlink:href="parts/shapes.svg#loop"/>')).getbbox() is None
    with pytest.raises(InputError, match="which is not read"):
        drawn(showing("art.svg"))


def test_text_shows_in_a_font_that_nobody_has(drawn):
    image = drawn(svg('<text y="30" font-size="30" font-family="No Such Grotesk">4-6</text>'))
    assert image.getbbox() is not None


@pytest.mark.parametrize("target", ["red.png", embedded(made.picture(made.RED))], ids=len)
def test_a_picture_within_the_svg_or_its_module_is_drawn(drawn, target):
    assert drawn(showing(target)).getpixel((5, 5))[:3] == made.RED


def test_no_file_outside_the_module_is_read(drawn, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("mine.png", "#mine"):
        (tmp_path / name).write_bytes(made.picture(made.RED))
    (tmp_path / "mine.txt").write_text(GREEN)
    mine = tmp_path / "mine.png"
    for target in ("mine.png", "../mine.png", "#mine", mine, mine.as_uri()):
        with pytest.raises(InputError, match="which is not read"):
            drawn(showing(target))
    with pytest.raises(InputError, match="not a PNG"):
        drawn(showing(embedded(showing(mine).encode(), "image/svg+xml")))
    with pytest.raises(InputError, match="the SVG is damaged"):
        drawn(f'<!DOCTYPE svg [<!ENTITY e SYSTEM "mine.txt">]>{svg("&e;")}')
    effect = '<filter id="f"><feImage href="#mine"/></filter>'
    assert drawn(svg(f'{effect}<g filter="url(#f)">{GREEN}</g>')).getbbox() is None


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (svg()[:-9], "the SVG is damaged"),
        ("", "the SVG is damaged"),
        (svg(size=""), "gives no size"),
        (svg(size='width="-4" height="1e99"'), "gives no size"),
        (svg(size='width="90000" height="90000"'), "more than the limit"),
        ('<html width="9" height="9"/>', "cannot draw the SVG"),
        (svg('<use href="other.svg#a"/>'), '"other.svg#a", which is not read'),
        (showing("data:image/png;base64,A"), "a picture within the SVG is damaged"),
    ],
    ids=range(8),
)
def test_an_svg_that_cannot_be_drawn_says_why(drawn, text, complaint):
    with pytest.raises(InputError, match=complaint):
        drawn(text)


@pytest.mark.parametrize(
    ("program", "complaint"),
    [("import os; os._exit(9)", "makes the renderer crash"), ("while True: pass", "within 2 s")],
)
def test_a_renderer_that_crashes_or_hangs_costs_only_that_image(
    drawn, tmp_path, monkeypatch, program, complaint
):
    (tmp_path / "renderer.py").write_text(program)
    monkeypatch.setattr("builder.scan.svg_process._RENDERER", tmp_path / "renderer.py")
    if "within" in complaint:
        monkeypatch.setattr("builder.scan.svg_process._PATIENCE_SECONDS", 2)
    with pytest.raises(InputError, match=complaint):
        drawn(svg())

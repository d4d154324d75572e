"""Keys that players press."""

import re

from builder.vassal.keys import control, function
from tests.support.modules import built, entries

# A Mac reads Ctrl as Cmd, and keeps these for itself.
MAC = {str(key) for key in (*map(control, "HMQW"), control("H", shift=True), function(11))}


def test_no_button_or_menu_shows_a_key_that_a_mac_keeps(tmp_path):
    build_file = entries(built(tmp_path))["buildFile.xml"].decode()
    # The keys of release 0.1 still work, through buttons without a face.
    shown = [tag for tag in re.findall(r"<[^>]*>[^<]*", build_file) if not is_faceless(tag)]
    keys = {key for tag in shown for key in re.findall(r"[0-9]{2,3},(?:0|130|195)\b", tag)}
    assert str(function(6)) in keys and str(control("T")) in keys
    assert keys & MAC == set()


def is_faceless(tag):
    return "DoActionButton" in tag and ' text=""' in tag and ' icon=""' in tag

from builder.model.names import counted


def test_a_count_takes_its_plural():
    nouns = ("inch", "hex", "step")
    assert [counted(3, noun) for noun in nouns] == ["3 inches", "3 hexes", "3 steps"]
    assert (counted(1, "inch"), counted(1200, "piece")) == ("1 inch", "1,200 pieces")

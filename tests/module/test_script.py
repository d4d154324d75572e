from builder.module.script import Script
from builder.vassal import sequence, traits
from builder.vassal.keys import named


def kinds(design):
    return [trait.kind for trait in design.traits]


def test_the_first_rule_for_a_key_lies_innermost_where_vassal_runs_it_first():
    script = Script("Sample")
    script.on(named("Go"), named("First"))
    script.on(named("Go"), named("Second"))
    outer, inner = script.design().traits
    assert "Second" in outer.type
    assert "First" in inner.type


def test_an_action_used_twice_is_one_trait():
    script = Script("Sample")
    script.on(named("A"), script.say("Hello"))
    script.on(named("B"), (script.say("Hello"), script.say("Hello")))
    assert kinds(script.design()).count("report") == 1


def test_no_key_of_a_script_reaches_its_layers_and_none_is_stopped_before_its_trait():
    script = Script("Sample")
    script.variable("Count", 0)
    count, hello, leave = script.set("Count", 1), script.say("Hello"), script.send("Map", "0", "0")
    script.on(named("Go"), count, hello, leave)
    script.draw(traits.layer(["a.png"]))
    design = script.design()
    assert kinds(design) == ["macro", "sendto", "hideCmd", "report", "PROP", "hideCmd", "emb2"]
    assert design.variables == {"Count": 4}
    outer, inner = (
        set(sequence.decode(sequence.decode(design.traits[at].type, ";")[-1], ",")) for at in (2, 5)
    )
    assert outer == {str(leave), str(named("Go"))}
    assert inner == {str(count), str(hello)}

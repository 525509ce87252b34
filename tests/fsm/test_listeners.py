"""Listeners, and the changes that they are told of."""

from game.fsm import StateMachine


def test_listeners_hear_changes_and_refusals_only_if_they_ask():
    def is_ready():
        return True

    machine = StateMachine(name="m").add("a", to=[]).add("b")
    machine.transition("a", "b", on="hit", when=is_ready).start("a")
    changes = []
    everything = []
    machine.listen(changes.append)
    machine.listen(everything.append, refusals=True)
    machine.go("b")
    machine.send("hit")
    machine.go("b")
    machine.unlisten(everything.append)
    machine.go("a")
    assert [str(change) for change in everything] == [
        "m: a -> b (refused: not allowed)",
        "m: a -> b (on hit when is_ready)",
        "m: b -> b (refused: already active)",
    ]
    assert [change.accepted for change in everything] == [False, True, False]
    assert [(change.rule, change.cause) for change in changes] == [
        (machine.rules[0], "on hit when is_ready"),
        (None, "go"),
    ]
    assert changes[0][:3] == (machine, machine["a"], machine["b"])


def test_print_logs_one_line_whatever_the_names(capsys):
    machine = StateMachine(name="m").add("a\nb").add("c").start("a\nb")
    machine.listen(print)
    machine.go("c")
    assert capsys.readouterr().out == "m: a b -> c (go)\n"

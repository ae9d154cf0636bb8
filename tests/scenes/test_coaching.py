import pytest

from game.logic.coach.lessons import Goal, lessons
from game.logic.rules.position import Status
from game.scenes.panels.displays import Note

FORCING = "4x4x4 2a1 1b2 2d1 3d3 2b3 4a2 2c4 4c3"


def note(window):
    """What the coach's note says, all of which must fit in it."""
    widget = next(it for it in window.desktop.scene.widgets if isinstance(it, Note))
    assert len(widget.lines) * widget.theme.line <= widget.rect.height - 8
    return " ".join(widget.lines)


def take(window, square):
    window.click(window.board.board.square_name(square))
    window.settle()


def test_a_hint_marks_a_square_then_shows_the_sequence_and_following_it_wins(start):
    window = start("--level master")
    window.paste(FORCING)
    window.press("ctrl+h")
    window.settle()
    picture = window.board.picture
    assert "forcing sequence" in window.status and picture.rows and not picture.sequence
    window.push("Hint")
    assert window.board.picture.sequence[0] == picture.star
    while not window.session.game.is_over:
        window.press("ctrl+h")
        window.settle()
        take(window, window.board.picture.star)
        assert window.board.picture.star is None
    assert window.title.endswith("Blue wins") and window.session.game.helped


def test_show_threats_marks_both_sides_threats_and_splits(start):
    window = start()
    window.paste("3x3 a1 b2 b1")
    assert window.board.picture.dangers == {}
    window.choose("show-threats")
    assert [(it.colour, it.is_threat) for it in window.board.picture.dangers[2]] == [("blue", True)]
    window.paste("3x3 a1 b2 c3 b1")
    dangers = window.board.picture.dangers
    assert [(it.colour, it.is_threat) for it in dangers[6]] == [("blue", False)]
    window.point(window.where("a3"))
    assert "Blue would make a split here" in window.status
    assert window.board.picture.rows == window.board.board.rows_named("a1-a3 a3-c3")


@pytest.mark.parametrize("size", [(800, 540), (800, 1000)])
def test_every_lesson_can_be_finished(start, size):
    window = start(size=size)
    window.push("Lessons")
    window.push("Start")
    for lesson in lessons():
        for step in lesson.steps:
            scene = window.desktop.scene
            assert (scene.run.lesson, scene.run.step) == (lesson, step)
            assert scene.position.to_move == 0 and note(window)
            answers, before = step.answers(scene.position), window.moves
            assert step.goal in (Goal.WIN, Goal.BLOCK) or not scene.position.threats(1)
            take(window, next(it for it in scene.position.empty_squares if it not in answers))
            assert window.moves == before and window.board.picture.cross is not None
            assert note(window).startswith(("Not ", "Moving"))
            if step.goal is Goal.TIE:
                assert scene.position.status is Status.TIED
                window.press("ctrl+t")
            else:
                take(window, max(answers))
            if step.praise:
                assert note(window).split() == step.praise.split()
                assert bool(scene.prize) == (step is lesson.steps[-1])
                window.push("Next")
    window.push("Pick a game")
    assert not window.session.has_game
    window = start()
    window.push("Lessons")
    assert window.desktop.front.list.marks == ["done"] * len(lessons())

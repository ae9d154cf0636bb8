"""The last chapter in the window: its lines, the drills, the way back from a game, the finale."""

from datetime import date, timedelta
from types import SimpleNamespace

import pygame

from game.logic.coach.course import course_lines, course_moves, lines_of_reply
from game.logic.coach.course_judge_and_traps import pattern_lines, short_win
from game.logic.coach.puzzles import Stars
from game.logic.rules.board import BOARDS
from game.logic.rules.level import Level
from game.logic.rules.symmetry import canonical_key
from game.scenes.learn import begin
from game.scenes.scene import Screen
from game.session import course_and_drills
from game.session.path import CHAPTERS, COURSE_CHAPTER, CourseStep, Practice
from tests.games import note, take
from tools.drive.tour import win_on_the_cube


def finish(window):
    """Along the stars, and then alone. Gives all that the coach said."""
    attempt, said = window.desktop.scene.attempt, []
    while not attempt.is_solved:
        window.settle()
        said.append(note(window))
        star = window.board.picture.star
        assert (star is not None) == bool(attempt.rest) or attempt.blocks_itself
        if not attempt.blocks_itself:
            take(window, short_win(attempt.position)[0] if star is None else star)
    return said


def learn(model, *lines):
    for line in lines:
        model.store.progress.mark_solved(model.person, line.key, Stars.CLEAN)


def set_day(monkeypatch, days_on):
    today = date.today() + timedelta(days_on)
    monkeypatch.setattr(course_and_drills, "date", SimpleNamespace(today=lambda: today))


def test_each_trap_is_named_and_played_out_and_then_the_path_goes_on(start):
    window = start("--mute", size=(800, 540))
    window.open_step(CourseStep(None))
    for name in ("Three corners", "The roof", "The arrow", "The hook"):
        said = finish(window)
        assert window.title.endswith(name) and "wins by force" in said[0]
        assert said[2].startswith("Now finish by yourself")
        window.push("Next")
    assert set(window.session.place().solved) == {line.key for line in pattern_lines()}
    assert window.desktop.scene.run.lesson.name == "gaining-time"  # Not the path's first step.


def test_a_line_is_led_by_stars_and_takes_no_other_move(start):
    window = start("--mute", size=(800, 540))
    window.open_step(CourseStep(0))
    window.settle()
    line = lines_of_reply(0)[0]
    assert window.desktop.scene.position == line.game.after(2)
    for move in line.game.moves[2:8:2]:
        take(window, move)
        window.settle()
    assert "It stops an attack by Red. It sets a trap in the lit plane" in note(window)
    window.click("1b1")
    window.settle()
    assert window.desktop.scene.attempt.is_refuted and note(window)
    window.wait(60)  # Red's long win is played out.
    assert window.board.picture.position.winning_rows
    window.push("Try again")
    assert "Red goes on gaining time. The coach blocks for you." in finish(window)
    assert window.desktop.scene.position.continues(line.game)
    window.push("Next")
    following = lines_of_reply(0)[1]
    assert window.desktop.scene.position == following.game.after(following.start)
    assert line.game.continues(window.desktop.scene.position.after(-1))
    assert start().session.place().drills.due() == list(line.to_learn)


def test_a_drill_comes_turned_and_at_growing_intervals_until_it_is_missed(start, monkeypatch):
    window = start("--mute")
    line = min(course_lines(), key=lambda it: len(it.to_learn))
    learn(window.model, line)
    for day, wait in ((0, 1), (1, 3), (4, 7)):
        set_day(monkeypatch, day)
        window.choose("learn")
        window.push_on("path", COURSE_CHAPTER)
        window.push("Drill")
        for learnt in line.to_learn:
            position = window.desktop.scene.position
            assert canonical_key(position) == canonical_key(learnt)
            assert position != learnt or not learnt.moves
            take(window, course_moves(position)[-1])
            assert f"again in {wait} day" in note(window)
            window.push("Next")
        assert not start("--mute").session.place().drills.due()
        window = start("--mute")
    set_day(monkeypatch, 11)
    begin(window.desktop, Practice.DRILL)
    window.push("Hint")
    window.settle()
    take(window, window.board.picture.star)
    assert note(window).endswith("again soon.")
    assert window.session.place().drills.due()[-1] == line.to_learn[0]


def test_two_windows_add_to_one_players_drills(copy):
    one, other, line = copy(), copy(), course_lines()[0]
    learn(one, line)
    for model, position in zip((one, other), line.to_learn, strict=False):
        assert model.session.place().drills.note(position, is_right=True) == 1
    assert copy().session.place().drills.due() == list(line.to_learn[2:])


def test_with_nothing_learnt_there_is_nothing_to_drill(start):
    window = start()
    begin(window.desktop, Practice.DRILL)
    assert "nothing to drill yet" in window.desktop.front.text


def test_review_says_where_the_proof_was_left_and_leads_to_that_line(start):
    window = start("--mute")
    window.session.challenge(BOARDS["4x4x4"], Level.MASTER)
    window.desktop.show(Screen.GAME)
    window.click("3c2")
    window.settle()
    before = window.session.game.position
    window.click("1b1")
    window.settle()
    window.choose("review")
    window.accept_help()
    window.settle()
    square = before.board.square_name(course_moves(before)[0])
    assert f"At your move 2 you left the proof, which plays {square}." in note(window)
    window.push("Course")
    assert window.desktop.scene.position == before
    assert window.board.picture.star in course_moves(before)


def test_a_beginners_review_says_nothing_of_the_proof(start):
    window = start("--mute --board 4x4x4 --level beginner")
    window.click("1b1")
    window.settle()
    window.choose("review")
    window.accept_help()
    assert window.desktop.screen is Screen.REVIEW and "proof" not in note(window)


def test_beating_master_ends_the_path_with_a_picture_to_keep(start, home):
    window = start("--mute")
    window.open_step(CHAPTERS[COURSE_CHAPTER][-1])
    win_on_the_cube(window)
    window.push("Get your cup!")
    window.type("Kim")
    window.press("enter")
    place = window.session.place()
    assert place.step is None and len(place.cups) == len(CHAPTERS)
    assert window.status == "You have come to the end of the path. Well done!"
    window.push("Save picture")
    window.press("enter")
    (file,) = home.rglob("*.png")
    assert pygame.image.load(file).width > 800


def test_the_finish_of_a_line_is_judged_by_the_count_on_the_screen(start):
    window, line = start("--mute"), lines_of_reply(0)[1]
    begin(window.desktop, line._replace(start=len(line.game.moves)))
    for square, said in (("4d4", "win in 4"), ("3d4", "win in 3"), ("4d2", "win in 2")):
        assert said in note(window)
        window.click(square)
        window.settle()
    window.push("Hint")
    window.settle()
    assert note(window).endswith("Now complete a row.")
    take(window, window.board.picture.star)
    assert window.desktop.scene.attempt.is_solved


def test_a_trap_in_a_plane_where_red_has_played_says_so(start):
    window, line = start("--mute", size=(800, 540)), lines_of_reply(0)[1]
    begin(window.desktop, line._replace(start=16))
    window.settle()
    assert note(window).endswith("Red has played there, but not in its way.")

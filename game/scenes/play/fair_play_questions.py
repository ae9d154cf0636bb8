"""What is asked before help costs a medal, or a game is given up, or a match is left."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...logic.rules.level import Level
from ...text.names import name_of_side, opponent_name, score_of
from ...text.translation import Phrase, _, sentences
from ...ui.dialogs import Answer, Message
from ..dialogs import wary_question
from ..scene import Screen

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


def with_help(desktop: Desktop, help_: Callable[[], object], lead: str = "") -> None:
    """The first help that would cost a medal says so, before it is given."""
    if not desktop.model.medal_is_open:
        help_()
        return
    question = _("With help, this game cannot win you a medal. Do you want help anyway?")
    text = sentences(lead, question)
    answers = [
        Answer(Phrase("Yes, help me"), "help-question", help_),
        Answer(Phrase("No, thanks"), "help-question"),
    ]
    desktop.push(Message(desktop.gui, _("Help or medal?"), text, "help-question", answers))


def ask_to_give_up(
    desktop: Desktop, then: Callable[[], object] = bool, ends_series: bool = False
) -> None:
    def give_up() -> None:
        session.give_up()
        then()

    session, title = desktop.session, desktop.name_of("give-up")
    if session.series.players == 2:
        name = name_of_side(desktop.model, session.series.may_give_up)
        text = _("{name}, do you give up? That loses this game.", name=name)
    else:
        text = _("Do you give up? That loses this game.")
    if ends_series:
        text = sentences(text, _("Going on from here also ends your match."))
    elif session.series.is_mid_match:
        text = sentences(_("This game is part of a match."), text)
    yes = Answer(title, "give-up", give_up)
    desktop.push(wary_question(desktop.gui, title, text, "give-up", yes))


def leave_game(
    desktop: Desktop, replace_it: Callable[[], object], show: bool = True, ends_series: bool = True
) -> None:
    """In a match that is giving up, and the result shows first if it has made a champion.

    But of two people, either may be the one who leaves, so that ends their match undecided.
    """

    def go_on() -> None:
        if not (series.is_mid_match and desktop.session.series.champion):
            replace_it()
        if show or desktop.screen is not Screen.START:
            desktop.show(Screen.GAME)
        else:
            desktop.refresh()

    series = desktop.session.series
    is_tied = series.person_on_turn and series.game.is_tied
    if series.is_mid_match and not is_tied and not (ends_series and series.players == 2):
        ask_to_give_up(desktop, go_on, ends_series)
    elif series.is_in_match and ends_series:
        text = _("Your match stands at {score}. End it without a champion?", score=score_of(series))
        yes = Answer(Phrase("End the match"), "match", go_on)
        desktop.push(wary_question(desktop.gui, _("Match"), text, "match", yes))
    else:
        go_on()


def change_players(desktop: Desktop, players: int) -> None:
    leave_game(desktop, partial(desktop.session.new_series, players=players), show=False)


def choose_opponent(desktop: Desktop, level: Level) -> None:
    """For the board on show; where there is none, for whichever is picked next."""

    def choose() -> None:
        if session.series.players == 2:
            session.new_series(players=1)
        session.choose_level(level, everywhere=desktop.screen is not Screen.GAME)

    session = desktop.session
    if session.series.players == 2:
        leave_game(desktop, choose, show=False)
    else:
        choose()
    if desktop.screen is Screen.START:
        desktop.refresh()
    if desktop.screen is not Screen.GAME:
        desktop.say(_("{opponent} is your opponent now.", opponent=opponent_name(level)))

"""What stands beside the board after a game: who won, what it earned, and what comes next."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame

from ...boards import sprites
from ...boards.portraits_and_medals import medal
from ...logic.rules.game import Role
from ...session.medals_and_rating import draw_earns_medal
from ...session.model import Model
from ...session.path import CHAPTERS, NextUp, OpponentStep, PathPlace
from ...text.names import colour_name, name_of_side, opponent_name, score_of
from ...text.translation import _
from ...ui import bevel
from ...ui.button import Button, place_rows
from ...ui.text import fitting_height, shorten, write
from ...ui.widget_and_view import Display, Gui, Widget, cut_bottom
from ..learn import begin, show_cup
from ..learn.step_cards import step_title
from ..start.players import ask_for_winners_name
from ..tiles import BigButton
from .words import owes_last_letter

if TYPE_CHECKING:
    from ...shell.desktop import Desktop


class Offer(NamedTuple):
    label: str
    topic: str
    action: Callable[[], object]
    caption: str = ""


def headline(model: Model) -> str:
    series, game = model.session.series, model.session.game
    if game.winner is None:
        return _("A tie.") if series.board.five_square else _("A draw.")
    if not game.counts:  # Who made the pasted moves is not known.
        return _("{name} wins!", name=colour_name(series.colour(game.winner)))
    name = name_of_side(model, game.winner)
    if series.champion:  # In 2P the name stands just above.
        return (
            _("Champion!") if series.is_person(game.winner) else _("Champion: {name}!", name=name)
        )
    is_own = series.players == 1 and game.winner is Role.CHALLENGER
    return _("You win!") if is_own else _("{name} wins!", name=name)


def fact(model: Model) -> str:
    """One short line under the headline."""
    session = model.session
    series, game, reward = session.series, session.game, session.reward
    if reward and reward.has_medal:
        if (met := game.easiest_level) and met is not session.level:
            return _("Medal: {opponent}", opponent=opponent_name(met))
        return _("A new medal!")
    if series.terms.first_to and game.counts:
        return _("Match: {score}", score=score_of(series))
    if reward is None or game.gave_up:
        return ""
    if game.winner is Role.DEFENDER:
        is_stuck = model.board_record().easier_after_losses(session.level)
        return _("This one is hard!") if is_stuck else _("Good try!")
    was_enough = game.winner or draw_earns_medal(series.board, series.is_person(game.opener))
    if game.helped and was_enough and session.level not in model.board_record().medals:
        return _("No medal with help")
    return ""


def offers(desktop: Desktop) -> list[Offer]:
    """The first gets the big button."""
    session, series, reward = desktop.session, desktop.session.series, desktop.session.reward
    is_match = bool(series.terms.first_to)
    label = _("New match") if series.champion else _("Next game") if is_match else _("Play again")
    again = Offer(label, "new", partial(desktop.run, "new"))
    why = Offer(_("See why"), "review", partial(desktop.run, "review"))
    if owes_last_letter(series.game):
        copy = partial(desktop.files.copy, series.game.position)
        return [Offer(_("Copy letter"), "copy-position", copy, _("and send it")), why, again]
    if reward is None or (is_match and not series.champion):
        return [again, why]
    if reward.cup is not None:
        return [Offer(_("Get your cup!"), "cups", partial(show_cup, desktop, reward.cup)), why]
    played = OpponentStep(series.board.name, session.level)
    has_lost = session.game.winner is Role.DEFENDER
    if (step := _step_after(session.place(), played, reward.was_step, has_lost)) != played:
        return [_going_to(desktop, step), why, again]
    if reward.was_step and session.game.helped:
        return [
            Offer(
                _("Play again"), "new", partial(_play_unhelped, desktop, played), _("without help")
            ),
            why,
        ]
    if reward.was_step:
        return [again._replace(action=partial(begin, desktop, played)), why]
    record = desktop.model.board_record()
    if (
        not has_lost
        and played.level in record.medals
        and (above := record.next_above(played.level))
    ):
        return [_going_to(desktop, played._replace(level=above)), why, again]
    if easier := record.easier_after_losses(played.level):
        meet = partial(begin, desktop, played._replace(level=easier))
        return [again, why, Offer(_("Easier"), "next-button", meet)]
    return [again, why]


def _step_after(place: PathPlace, played: OpponentStep, was_step: bool, has_lost: bool) -> NextUp:
    """The played one itself, if the path does not lead on from this game."""
    later = CHAPTERS[place.chapter + 1 :]
    is_ahead = any(played in steps and place.has_done(steps[0]) for steps in later)
    if is_ahead and place.has_done(played) and not has_lost:
        return place.after(played)
    is_replay = played in CHAPTERS[place.chapter] and place.has_passed(played) and not has_lost
    return place.next_up if was_step or is_replay else played


def _going_to(desktop: Desktop, step: NextUp) -> Offer:
    return Offer(_("Next"), "next-button", partial(begin, desktop, step), step_title(step))


def _play_unhelped(desktop: Desktop, step: OpponentStep) -> None:
    desktop.model.preferences.change(show_threats=False, guarded_game=False)
    begin(desktop, step)


class _Verdict(Display):
    def __init__(self, gui: Gui, model: Model) -> None:
        super().__init__(gui)
        self._model, self.fact = model, fact(model)

    @property
    def lines(self) -> list[str]:
        return [headline(self._model), self.fact]

    def draw(self, surface: pygame.Surface) -> None:
        theme, px, (title, line) = self.theme, self.theme.px, self.lines
        bevel.well(surface, theme, self.rect, theme.palette.note)
        area = self.rect.inflate(-px(10), -px(6))
        below = theme.line if line and area.height >= px(36) else 0
        height = fitting_height(min(px(32), area.height - below), title, area.width - px(8))
        prize = self._prize(area.height - height - below - px(10))
        top = area.centery - (height + below + (prize.height + px(4) if prize else 0)) // 2
        if prize:
            top = surface.blit(prize, prize.get_rect(midtop=(area.centerx, top))).bottom + px(4)
        title = shorten(title, height, area.width)
        write(surface, title, height, theme.palette.selection, midtop=(area.centerx, top))
        if below:
            line = shorten(line, theme.text, area.width)
            write(surface, line, theme.text, midtop=(area.centerx, top + height))

    def _prize(self, room: int) -> pygame.Surface | None:
        session, room = self._model.session, min(room, self.theme.px(72))
        if room < self.theme.px(18):
            return None
        if session.reward and session.reward.has_medal:
            return medal(self.theme, room * 2 // 3)
        if (champion := session.series.champion) and session.game.counts:
            return sprites.flat_piece(self.theme, session.series.colour(champion), room * 2 // 3)
        return None


class ResultCard:
    def __init__(self, desktop: Desktop) -> None:
        gui, self._desktop = desktop.gui, desktop
        first, *others = offers(desktop)
        self.verdict = _Verdict(gui, desktop.model)
        self.big = BigButton(gui, first.label, first.topic, partial(self._take, first))
        self.big.caption = first.caption
        self.small = [Button(gui, it.label, it.topic, partial(self._take, it)) for it in others]
        self.widgets: list[Widget] = [self.verdict, self.big, *self.small]

    def place(self, area: pygame.Rect) -> None:
        theme = self.verdict.theme
        place_rows([self.small], area, theme)
        self.big.place(cut_bottom(area, theme.px(46), gap=theme.px(4)))
        self.verdict.place(area)

    def _take(self, offer: Offer) -> None:
        """The name is asked for once: on leaving the game that won the first medal."""
        model, reward = self._desktop.model, self._desktop.session.reward
        is_nameless = not model.people.name(model.person)
        if reward and reward.is_first_medal and is_nameless and offer.topic != "review":
            ask_for_winners_name(self._desktop, offer.action)
        else:
            offer.action()

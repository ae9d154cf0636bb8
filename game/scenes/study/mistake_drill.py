"""Learn from my mistakes: at each of them, the player looks for a better move."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...boards.display_state import Picture
from ...logic.coach.move_checks import Amends, Finding, amends
from ...logic.coach.move_review import MoveReview
from ...logic.engine.values import Value
from ...logic.rules.board import Square
from ...logic.rules.position import Position
from ...logic.rules.series import Colour, Colours
from ...session.playback import Playback
from ...session.sounds import Sound
from ...session.study import Study
from ...text.coach import allows, fault_words, remedy_words
from ...text.names import colour_name
from ...text.translation import Phrase, _, ngettext, sentences
from ...ui.button import Button
from ...worker import Job, JobQueue, cancel
from ..board_scene import Heading, Note
from .board_marks import playback_picture
from .line_playback import SteppingScene
from .words import step_count, step_words

if TYPE_CHECKING:
    from ...shell.desktop import Desktop

_GOALS = {
    Value.WIN: Phrase("Find a move that wins."),
    Value.DRAW: Phrase("Find a move that does not lose."),
    Value.LOSS: Phrase("Find a move that holds out longer."),
    Value.UNKNOWN: Phrase("Find a move that does not lose."),
}
_FINDINGS = {
    Finding.WINS: Phrase("Yes! {square} wins."),
    Finding.DRAWS: Phrase("Yes! {square} does not lose."),
    Finding.STANDS: Phrase("Yes! The coach finds no win against {square}."),
    Finding.HOLDS_OUT: Phrase("Yes! {square} holds out longer."),
    Finding.LOSES: Phrase("No, {square} loses."),
    Finding.ONLY_DRAWS: Phrase("No, {square} only draws, and there is a win."),
    Finding.IS_SLOW: Phrase("{square} wins slowly. Look for a win by threats alone."),
    Finding.UNPROVED: Phrase("The coach cannot prove that {square} works. There is a sure move."),
}


class MistakeDrill:
    def __init__(self, jobs: JobQueue, study: Study) -> None:
        self._jobs, self._study = jobs, study
        self.indices = study.own_mistakes
        self.at = 0  # Among those.
        self.found: set[int] = set()  # The mistakes that were mended without being shown.
        self._given_away: set[int] = set()
        self.tried: Square | None = None
        self.is_shown = False
        self.outcome: Amends | None = None
        self.playback: Playback | None = None  # The refutation, or the answer that was asked for.
        self._job: Job[Amends] | None = None

    @property
    def index(self) -> int:
        return self.indices[self.at]

    @property
    def fault(self) -> MoveReview:
        return self._study.move_reviews[self.index]

    @property
    def start(self) -> Position:
        return self._study.game.after(self.index)

    @property
    def position(self) -> Position:
        if self.playback:
            return self.playback.position
        return self.start if self.tried is None else self.start.play(self.tried)

    @property
    def is_asking(self) -> bool:
        return self.tried is None and not self.is_shown

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    @property
    def is_settled(self) -> bool:
        return self.is_shown or bool(self.outcome and self.outcome.holds)

    @property
    def is_last(self) -> bool:
        return self.at == len(self.indices) - 1

    def take(self, square: Square) -> None:
        if self.is_asking and square in self.start.empty_squares:
            self.tried = square
            self._job = self._jobs.ask(partial(amends, self.start, square, self.fault))

    def stop_thinking(self) -> None:
        cancel(self._job)
        self._job = None

    def retry(self) -> None:
        self.stop_thinking()
        self.tried = self.outcome = self.playback = None
        self.is_shown = False

    def show_answer(self) -> None:
        self.retry()
        mistake = self.fault.mistake
        assert mistake
        self.is_shown = True
        self._given_away.add(self.index)
        self.playback = Playback(self.start, mistake.better_line, mistake.purpose)

    def go_on(self) -> None:
        self.retry()
        self.at += 1

    def advance(self) -> bool:
        """Call on every frame. True when a verdict has come, or the search for it has failed."""
        if self._job is None or self._job.is_running:
            return False
        self.outcome, self._job = self._job.answer, None
        if self.outcome and self.outcome.refutation:
            self.playback = Playback(self.position, self.outcome.refutation, count=0)
        if self.is_settled and self.index not in self._given_away:
            self.found.add(self.index)
        return True


def comment(drill: MistakeDrill, colours: Colours) -> str:
    board, fault, playback = drill.start.board, drill.fault, drill.playback
    opponent = colour_name(colours[1 - drill.start.to_move])
    assert fault.mistake
    if drill.is_asking:
        return f"{fault_words(board, fault, fault.mistake, opponent)}\n\n{_goal(drill)}"
    if playback and drill.is_shown and playback.count <= 1:
        return remedy_words(board, fault, fault.mistake)
    if playback and playback.count:
        return step_words(playback, colours)
    if drill.outcome is None or drill.tried is None:
        if drill.is_thinking:
            return _("The coach is looking at this move...")
        return _("The coach could not judge this move.")
    allowed = drill.outcome.allowed
    finding = _FINDINGS[drill.outcome.finding](square=board.square_name(drill.tried))
    return sentences(finding, allows(board, allowed, opponent) if allowed else "")


def status(drill: MistakeDrill) -> str:
    if drill.is_asking or drill.is_thinking:
        return _("The cross is the move that you made in the game. Take a better square.")
    playback = drill.playback
    count = step_count(playback) if playback and playback.count else ""
    more = _("Move ▶ plays it out.") if playback and playback.can_step(1) else ""
    again = "" if drill.is_settled else _("Click the board to try again.")
    if drill.is_shown:
        return sentences(_("This is the coach's answer."), count, more)
    return sentences(count, more, again) or _("Well done!")


def summary(drill: MistakeDrill) -> str:
    return ngettext(
        "You found a better move for {found} of {count} mistake.",
        "You found a better move for {found} of {count} mistakes.",
        len(drill.indices),
        found=len(drill.found),
    )


def _goal(drill: MistakeDrill) -> str:
    if drill.fault.after is Value.WIN:
        return _("Find a move that wins by threats alone.")
    return _GOALS[drill.fault.before]()


class MistakesScene(SteppingScene):
    topic = "learn-button"
    subtitle = Phrase("Learn from my mistakes")
    study: Study

    def __init__(self, desktop: "Desktop", study: Study, go_back: Callable[[], None]) -> None:
        self.study = study
        self.drill = drill = MistakeDrill(desktop.model.jobs, study)
        super().__init__(desktop, go_back)
        self._steps = self.step_buttons()
        self._again = Button(
            desktop.gui,
            Phrase("Try again"),
            "drill-buttons",
            self._retry,
            enabled=lambda: not drill.is_asking,
        )
        show = Button(
            desktop.gui,
            Phrase("Show me"),
            "drill-buttons",
            self._show,
            enabled=lambda: not drill.is_shown,
        )
        self._next = Button(
            desktop.gui,
            lambda: _("Finish") if drill.is_last else _("Next mistake"),
            "drill-buttons",
            self._go_on,
        )
        back = self.back_button()
        rows = [self._steps, [self._again, show], [self._next], self.turn_buttons(), [back]]
        note = Note(desktop.gui, partial(comment, drill, study.colours))
        self.assemble([(Heading(desktop.gui, self._heading), 50)], [note], rows)

    @property
    def message(self) -> str:
        return status(self.drill)

    def picture(self) -> Picture:
        drill, colours = self.drill, self.study.colours
        if drill.playback:
            return playback_picture(drill.playback, colours)
        cross = drill.fault.move if drill.is_asking else None
        return Picture(drill.position, colours, is_live=drill.is_asking, cross=cross)

    @property
    def stepped_line(self) -> Playback | None:
        return self.drill.playback

    def take(self, square: Square) -> None:
        drill = self.drill
        if drill.is_asking and square not in self.position.empty_squares:
            self.desktop.model.sounds.append(Sound.REFUSED)
        elif drill.is_asking:
            drill.take(square)
        elif not (drill.is_thinking or drill.is_settled):
            self._retry()

    def advance(self, seconds: float) -> bool:
        if not self.drill.advance():
            return False
        is_right = self.drill.is_settled
        self.desktop.model.sounds.append(Sound.SOLVED if is_right else Sound.REFUSED)
        self.focus = self._next if is_right else self._again
        return True

    def close(self) -> None:
        self.drill.stop_thinking()
        super().close()

    def _retry(self) -> None:
        self.drill.retry()
        self.focus = self.board

    def _show(self) -> None:
        self.drill.show_answer()
        self.focus = self._next

    def _go_on(self) -> None:
        if self.drill.is_last:
            self.leave()
            self.desktop.say(summary(self.drill))
        else:
            self.drill.go_on()
            self.focus = self.board

    def _heading(self) -> tuple[str, Colour, str]:
        drill = self.drill
        colour = self.study.colours[drill.index % 2]
        title = _("Mistake {number} of {total}", number=drill.at + 1, total=len(drill.indices))
        return (
            title,
            colour,
            _("Move {number}: {colour}", number=drill.index // 2 + 1, colour=colour_name(colour)),
        )

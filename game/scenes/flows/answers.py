"""The answers that many dialogs share, and the message that has only one."""

from ...ui.dialogs import Answer, Message
from ...ui.gui import Gui
from ...wording import dialogs as words

OK = Answer(words.OK, "ok-button")
CANCEL = Answer(words.CANCEL, "cancel-button")


def plain_message(gui: Gui, title: str, text: str) -> Message:
    return Message(gui, title, text, "message-dialog", [OK])


def wary_question(gui: Gui, title: str, text: str, topic: str, yes: Answer) -> Message:
    """About something that cannot be undone, so a hasty Enter cancels."""
    question = Message(gui, title, text, topic, [yes, CANCEL])
    question.focus = question.buttons[1]
    return question

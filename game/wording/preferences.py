"""The words of the Preferences dialog."""

from .speech import Phrase

VOLUME = Phrase("Volume")
ANIMATION = Phrase("Animation")
ANIMATIONS = {True: Phrase("Full"), False: Phrase("None")}
TEXT_SIZE = Phrase("Text size")
TEXT_SIZES = {"small": Phrase("Small"), "normal": Phrase("Normal"), "large": Phrase("Large")}
LANGUAGE = Phrase("Language")
DESKTOPS_LANGUAGE = Phrase("The same as the computer")

AT_ONCE = Phrase("Each change works at once.")
SOUND_IS_OFF = Phrase("Sound is off. Turn it on in the Options menu.")
NEEDS_ROOM = Phrase("Make the window bigger to see this text size.")

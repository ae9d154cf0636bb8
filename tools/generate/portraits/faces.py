"""Eyes and mouths. Each table has a drawing for each mood, in the order of `Expression`."""

from dataclasses import dataclass

from game.boards.portraits_and_medals import Expression
from tools.generate.portraits.canvas import SIZE, Canvas, mirrored

Moods = tuple[str, str, str, str]

# Left eyes, six pixels wide.
_SHUT = "...... ...... ..##.. .####. ##..##"
_WIDE = ".####. #wwww# #w#ww# #wwww# #wwww# .####."
_UP = ".####. #ww### #ww### #wwww# #wwww# .####."
ROUND: Moods = (".####. #wwww# #ww### #ww### #wwww# .####.", _UP, _SHUT, _WIDE)
BUTTON: Moods = (
    "...... ..##.. .#w##. .####. ..##..",
    "...##. ..##w# ..#### ...##.",
    _SHUT,
    ".##... ..##.. ...##. ..##.. .##...",
)
FIERCE: Moods = (
    "##.... #w##.. #www## #ww### #ww### .####.",
    _UP,
    _SHUT,
    _WIDE,
)
WORRIED: Moods = ("....## .###w# #wwww# #w##w# #w##w# .####.", _UP, _SHUT, _WIDE)
SLEEPY: Moods = (
    "...... ###### ###### #w##w# #w##w# .####.",
    "...... ###### #ww### #ww### #wwww# .####.",
    _SHUT,
    _WIDE,
)
_LIT_SHUT = "...... ..##.. .#..#. .#..#."
_LIT_CROSS = "...... .#..#. ..##.. ..##.. .#..#."
LIT: Moods = ("...... ..##.. ..##.. ..##.. ..##..", "...##. ...##. ...##.", _LIT_SHUT, _LIT_CROSS)
PEERING: Moods = (
    ".####. #....# #.##.# #.##.# #....# .####.",
    ".####. #..### #..### #....# #....# .####.",
    _SHUT,
    ".####. #....# #.#..# #....# #....# .####.",
)
STERN: Moods = (
    "...... ##.... .####. ..#### ..###.",
    "...... ...... ###### ...##.",
    "...... ..##.. .####. ##..##",
    "...... .####. .#..#. .#..#. .####.",
)
SLY: Moods = ("...... ###### ..###. ..###.", "...##. ..#### ..#### ...##.", _SHUT, _LIT_CROSS)

# Mouths, eight pixels wide.
_HUM = "........ ...####."
_LAUGH = "######## .#rrrr#. ..####.."
_GASP = "..####.. .##..##. .#....#."
SMILE: Moods = (".#....#. ..####..", _HUM, _LAUGH, _GASP)
TOOTHY: Moods = ("######## ..#ww#.. ..####..", _HUM, "######## .#rwwr#. ..####..", _GASP)
GRIN: Moods = ("######## #wwwwww# .######.", _HUM, "######## #wwwwww# .#rrrr#. ..####..", _GASP)
WOBBLE: Moods = (".##..##. #..##..#", _HUM, _LAUGH, _GASP)
SINGING: Moods = ("...##... ..#rr#.. ...##...", _HUM, _LAUGH, _GASP)
LIT_SMILE: Moods = (".#....#. ..####..", _HUM, "######## .######. ..####..", _GASP)
SMIRK: Moods = ("......#. ..####..", _HUM, "#......# .######. ..####..", _GASP)
GRIM: Moods = ("........ ########", "........ ##.##.##", "#......# .######.", ".######. #......#")

_THOUGHT = ".kkkkkkk. kwwwwwwwk kwkwkwkwk kwwwwwwwk .kwkkkkk. .kk......"
_SPARKLE = "...k... ..kyk.. .kkykk. kyywyyk .kkykk. ..kyk.. ...k..."
_SWEAT = "..k.. .kak. .kak. kawak kaaak .kkk."


@dataclass(frozen=True)
class Face:
    eyes: Moods
    mouth: Moods
    top: int
    drop: int = 7  # From the top of the eyes to the top of the mouth.
    spread: int = 1  # From the middle to each eye.
    middle: int = SIZE // 2
    ink: str = "k"

    def draw(self, canvas: Canvas, mood: Expression) -> None:
        eye = self.eyes[mood]
        other = eye if mood is Expression.THINKING else mirrored(eye)  # Both look the same way.
        canvas.stamp(self.middle - self.spread - 6, self.top, eye, self.ink)
        canvas.stamp(self.middle + self.spread, self.top, other, self.ink)
        canvas.stamp(self.middle - 4, self.top + self.drop, self.mouth[mood], self.ink)
        if sign := ("", _THOUGHT, _SPARKLE, _SWEAT)[mood]:
            canvas.stamp(SIZE - len(sign.split()[0]), 0, sign)

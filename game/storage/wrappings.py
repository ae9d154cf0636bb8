"""Takes off what mail, chat and word processors put around a game."""

import re
from contextlib import suppress

_QUOTE_MARKS = re.compile(r"^[ \t>|]+", re.MULTILINE)
_EMPHASIS = re.compile(r"```[a-z]*$|[`*_~]", re.MULTILINE)
_MOVE_NUMBER = re.compile(r"#(\d+)[.:)]?(?=\s+(?:\d?[a-z]\d|\d{3})\b)", re.IGNORECASE)
# One of our own answers, with the objects that `review` and `analyse` nest in it.
_INNER = r"\{(?:[^{}]|\{[^{}]*\})*\}"
_ANSWER = re.compile(
    rf'\{{[^{{}}]*?["“]position["”]\s*:\s*["“]([^"”]*)["”](?:[^{{}}]|{_INNER})*\}}'
)
_RTF_TABLE = re.compile(rf"\{{\\(?:\*|fonttbl|colortbl|stylesheet|info)(?:[^{{}}]|{_INNER})*\}}")
_RTF_WORD = re.compile(
    r"\\'(\w\w)|\\u(-?\d+) ?(?:\\'\w\w|\?)?|\\([a-z]+)-?\d* ?|\\(.)|[{}\n]", re.DOTALL
)


def unwrapped(text: str) -> str:
    """Lines keep their numbers, except in rich text."""
    text = "\n".join(text.splitlines())
    if text.lstrip().startswith("{\\rtf"):
        text = _RTF_WORD.sub(_rtf_meaning, _RTF_TABLE.sub("", text))
    text = _EMPHASIS.sub(" ", _QUOTE_MARKS.sub("", text))
    text = _ANSWER.sub(lambda found: f". {found[1]}.", text)
    return _MOVE_NUMBER.sub(r"\1.", text)


def _rtf_meaning(found: re.Match[str]) -> str:
    byte, code, word, letter = found.groups()
    if byte:
        with suppress(ValueError):
            return bytes.fromhex(byte).decode("cp1252")
    if code:
        return chr(int(code[:6]) % 65536)
    return {"par": "\n", "line": "\n", "tab": " ", "~": " "}.get(word or letter, letter or "")

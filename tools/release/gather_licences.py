"""Gathers the licences of all that a standalone build bundles.

pygame-ce's wheels leave out those of their native libraries, so licences/ keeps copies.
"""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from game import ASSETS, PACKAGE, __version__

TEXTS = Path(__file__).with_name("licences")
_PACKAGES = (
    "pygame_gui",
    "python-i18n",
    "pyinstaller",
    "charset-normalizer",
    "platformdirs",
    "striprtf",
)
# Libraries whose text goes by another name. One that is its own name needs no line.
_SHARED = {
    "asound|fluidsynth|sndfile|mpg123": "lgpl-2.1",
    "brotli.*": "brotli",
    "bz2|bzip2": "bzip2",
    "sharpyuv|webp.*": "webp",
    "vorbis.*": "vorbis",
    "z": "zlib",
    "crypto|ssl": "openssl",
}
# Python's own text covers itself and Microsoft's runtime; SQLite is in the public domain.
_NEED_NONE = r"python.*|sqlite.*|vcruntime.*|msvcp.*|ucrtbase|api"
_READ_ME = """\
Fourfold {version} is under the MIT licence: see fourfold.txt. The other files here are the
licences of the fonts, packages and libraries that this build bundles, all unchanged.

pygame-ce is under the GNU LGPL 2.1 (lgpl-2.1.txt), and so are alsa-lib, FluidSynth, libsndfile and
mpg123 where they are bundled. Each is a shared library of its own, which you may replace. The
source of pygame-ce {pygame}, with the scripts that fetch and build the others, is at
https://github.com/pygame-community/pygame-ce

This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.
"""


def library_name(file: str) -> str:
    """`libSDL2_ttf-2-e69aa315.0.so.0` and `SDL2_ttf.dll` are both `sdl2_ttf`."""
    stem = re.split(r"[-.]", Path(file).name.lower())[0].removeprefix("lib")
    return stem if stem in ("sdl2", "bz2", "bzip2", "mpg123") else stem.rstrip("0123456789")


def texts_for(libraries: Iterable[str]) -> tuple[set[Path], set[str]]:
    """Also gives the libraries for which there is none."""
    found, unknown = set(), set()
    for file in libraries:
        name = library_name(file)
        name = next((it for names, it in _SHARED.items() if re.fullmatch(names, name)), name)
        if (text := TEXTS / f"{name}.txt").is_file():
            found.add(text)
        elif not re.fullmatch(_NEED_NONE, name):
            unknown.add(file)
    return found, unknown


def gather_licences(folder: Path, libraries: Iterable[str]) -> None:
    texts, unknown = texts_for(libraries)
    if unknown:
        sys.exit(f"tools/release/licences/ has no text for {', '.join(sorted(unknown))}")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    sources = {
        "fourfold.txt": PACKAGE.parent / "LICENSE",
        "terminus-font.txt": ASSETS / "font/OFL.txt",
        "python.txt": _pythons_own(),
        **{text.name: text for text in (*texts, TEXTS / "lgpl-2.1.txt")},
        **{f"{name}-{it.name}": it for name in _PACKAGES for it in _shipped_with(name)},
    }
    for name, source in sources.items():
        shutil.copyfile(source, folder / name)
    read_me = _READ_ME.format(version=__version__, pygame=metadata.version("pygame-ce"))
    (folder / "README.txt").write_text(read_me, encoding="utf-8")


def _shipped_with(package: str) -> list[Path]:
    files = metadata.files(package) or []
    return [Path(it.locate()) for it in files if re.search("LICENSE|COPYING", it.name)]


def _pythons_own() -> Path:
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return next(found for folder in folders for found in folder.glob("LICENSE*.txt"))

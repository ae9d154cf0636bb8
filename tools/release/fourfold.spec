# PyInstaller's recipe for the standalone folder, which on macOS is an .app.
import re
import shutil
import sys
from pathlib import Path

root = Path(SPECPATH).parents[1]
sys.path.insert(0, str(root))

from game import __version__
from tools.release.gather_licences import gather_licences

COPYRIGHT = "Copyright 2026 the Fourfold authors"
# Never used, but for speech (prism). Several bring native libraries, readline one under the GPL.
UNUSED = "tkinter PIL numpy setuptools pkg_resources typing_extensions yaml readline curses ssl _ssl _hashlib _uuid _zstd _decimal prism"
# We draw only the bold Noto fonts, and these are a fifth of the size; pygame's own is under the GPL.
UNUSED_FONTS = "NotoSans[A-Z].*-Regular|freesansbold"
# Every Linux desktop has these, and its graphics drivers need its own.
THE_SYSTEMS = r"lib(stdc\+\+|gcc_s)\."


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    facts = dict.fromkeys(("ProductName", "FileDescription"), "Fourfold")
    facts |= dict.fromkeys(("ProductVersion", "FileVersion"), __version__)
    facts["LegalCopyright"] = COPYRIGHT
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


analysis = Analysis(
    [str(root / "main.py")],
    datas=[(str(root / name), name) for name in ("assets", "sounds")],
    excludes=UNUSED.split(),
)
datas = [entry for entry in analysis.datas if not re.search(UNUSED_FONTS, entry[0])]
binaries = [entry for entry in analysis.binaries if not re.match(THE_SYSTEMS, entry[0])]
licences = Path(workpath, "licences")
gather_licences(licences, [name for name, _, kind in binaries if kind == "BINARY"])
if sys.platform == "darwin":  # An .app is sealed as it is made.
    datas += [(f"licences/{path.name}", str(path), "DATA") for path in licences.iterdir()]

icon = str(root / "assets" / "icon.png")
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="Fourfold",
    console=False,
    icon=icon if sys.platform != "linux" else None,
    version=windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, binaries, datas, name="Fourfold")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Fourfold.app",
        icon=icon,
        version=__version__,
        bundle_identifier="game.fourfold",
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
        },
    )
else:
    shutil.copytree(licences, Path(DISTPATH, "Fourfold", "licences"))
    shutil.copyfile(icon, Path(DISTPATH, "Fourfold", "Fourfold.png"))

# PyInstaller's recipe for the standalone folder.
import re
import sys
from pathlib import Path

root = Path(SPECPATH).parent
icon = str(root / "assets" / "icon.png") if sys.platform != "linux" else None
analysis = Analysis(
    [str(root / "main.py")],
    datas=[(str(root / name), name) for name in ("assets", "sounds")],
    excludes=["tkinter", "PIL", "numpy", "setuptools", "pkg_resources"],
)
# pygame_gui's fonts for Chinese, Japanese and Korean are a third of the size, and never used.
datas = [entry for entry in analysis.datas if not re.search("NotoSans(JP|KR|SC)", entry[0])]
program = EXE(
    PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="Fourfold", console=False, icon=icon
)
folder = COLLECT(program, analysis.binaries, datas, name="Fourfold")
if sys.platform == "darwin":
    BUNDLE(folder, name="Fourfold.app", icon=icon)

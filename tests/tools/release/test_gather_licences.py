import re
from importlib import metadata

from tools.release.gather_licences import texts_for


def test_every_library_in_this_systems_pygame_has_its_licence_and_a_stranger_is_noticed():
    names = [file.name for file in metadata.files("pygame-ce")]
    libraries = [name for name in names if re.search(r"\.(so\.\d|dll$|dylib$)", name)]
    texts, unknown = texts_for([*libraries, "libwinpthread-1.dll", "libreadline.so.8"])
    assert unknown == {"libreadline.so.8"}
    assert {"sdl2", "sdl2_ttf", "png"} <= {text.stem for text in texts}

"""The twelve machines. Each function draws a body, and says what face goes on it."""

from tools.generate.portraits import faces
from tools.generate.portraits.canvas import Canvas, mirrored
from tools.generate.portraits.faces import Face


def floppy(canvas: Canvas) -> Face:
    canvas.case(3, 4, 26, 26, "abB")
    canvas.stamp(26, 6, "k k")
    canvas.case(9, 4, 13, 7, "wlm")
    canvas.fill(17, 5, 3, 5, "d")
    canvas.case(6, 14, 20, 16, "wwl")
    canvas.fill(6, 14, 20, 2, "r")
    canvas.fill(7, 23, 2, 2, "p")
    canvas.fill(23, 23, 2, 2, "p")
    return Face(faces.BUTTON, faces.TOOTHY, top=17)


def printer(canvas: Canvas) -> Face:
    canvas.case(7, 1, 18, 12, "wwl")
    for y in (2, 5, 8):
        canvas.stamp(8, y, "m.gggggggggggg.m")
    canvas.stamp(11, 3, "d.d.d..d.d .......... .......... d.d..d.d..")
    canvas.case(1, 15, 30, 4, "lmd")
    canvas.case(3, 12, 26, 16, "wct")
    canvas.fill(5, 12, 22, 2, "d")
    canvas.stamp(5, 23, "pp pp")
    canvas.stamp(24, 23, "G.r G.r")
    canvas.fill(5, 29, 4, 1, "m")
    canvas.fill(23, 29, 4, 1, "m")
    return Face(faces.ROUND, faces.SMILE, top=16)


def calculator(canvas: Canvas) -> Face:
    canvas.case(6, 1, 20, 30, "yoR")
    canvas.stamp(16, 2, "RkRkRkR")
    canvas.case(8, 5, 16, 11, "ggg")
    for row, top in enumerate((18, 22, 26)):
        for column, left in enumerate((8, 12, 17, 21)):
            is_corner = row != 1 and column in (0, 3)
            canvas.stamp(left, top, "### ### RRR", "y" if is_corner else "w")
    return Face(faces.LIT, faces.LIT_SMILE, top=6, drop=6, spread=0)


def mouse(canvas: Canvas) -> Face:
    canvas.stamp(15, 1, "..lllll... .l.....l.. l.......ll l l l l")
    for left in (1, 20):
        canvas.oval(left, 5, 11, 11, "l")
        canvas.oval(left + 2, 7, 7, 7, "p")
    canvas.oval(5, 7, 22, 25, "k")
    canvas.oval(6, 8, 20, 23, "m")
    canvas.oval(6, 8, 19, 22, "w")
    canvas.fill(15, 8, 1, 7, "d")
    canvas.fill(7, 14, 18, 1, "d")
    canvas.stamp(15, 22, "rr rr")
    whiskers = "lll... ...kkk ...... lllkkk"
    canvas.stamp(3, 21, whiskers)
    canvas.stamp(23, 21, mirrored(whiskers))
    return Face(faces.BUTTON, faces.TOOTHY, top=16, drop=9)


def cassette(canvas: Canvas) -> Face:
    canvas.stamp(
        8,
        1,
        "..ooo....oo... .o...o..o..o.. .o...o..o..o.. ..o.o....oo... ...o.....o.o.. ..o.ooooo...o.",
    )
    canvas.case(1, 8, 30, 20, "pvV")
    canvas.panel(3, 10, 26, 11, "c")
    canvas.fill(3, 14, 26, 3, "y")
    canvas.fill(12, 14, 8, 3, "d")
    canvas.panel(7, 22, 18, 6, "V")
    canvas.panel(8, 22, 16, 5, "w")
    canvas.stamp(3, 25, "k........................k")
    return Face(faces.ROUND, faces.SMILE, top=12, drop=11, spread=4)


def joystick(canvas: Canvas) -> Face:
    canvas.case(4, 25, 24, 6, "lmd")
    canvas.case(14, 19, 4, 4, "wlm")
    canvas.fill(11, 23, 10, 1, "d")
    canvas.fill(6, 22, 3, 2, "y")
    canvas.fill(23, 22, 3, 2, "y")
    canvas.fill(8, 27, 16, 1, "r")
    canvas.oval(5, 0, 22, 20, "k")
    canvas.oval(6, 1, 20, 18, "R")
    canvas.oval(6, 1, 19, 17, "r")
    canvas.stamp(10, 2, "..pp pw..")
    canvas.stamp(1, 7, ".y y. y. y. .y")
    canvas.stamp(29, 9, "y. .y .y .y y.")
    return Face(faces.FIERCE, faces.GRIN, top=5)


def surge_guard(canvas: Canvas) -> Face:
    """A plug, with a shield."""
    for left in (9, 19):
        canvas.case(left, 1, 4, 7, "wlm")
        canvas.fill(left + 1, 3, 2, 1, "d")
    canvas.stamp(
        3, 25, "............ll .ll.........ll l..l........ll ....l......ll. .....lllllll.."
    )
    canvas.case(11, 22, 10, 4, "yyo")
    canvas.case(6, 9, 20, 14, "wyo")
    canvas.case(4, 8, 24, 2, "wyo")
    shield = "kkkkk kwwww kwbbb kwbby kwbyy kwbby kwbbb .kwbb ..kwb ...kw ....k"
    canvas.stamp(22, 20, shield)
    canvas.stamp(27, 20, mirrored(shield).replace("b", "B"))
    return Face(faces.WORRIED, faces.WOBBLE, top=12)


def modem(canvas: Canvas) -> Face:
    canvas.panel(4, 4, 24, 4, "g")
    canvas.fill(8, 7, 16, 1, "G")
    for left in (2, 22):
        canvas.panel(left, 6, 8, 6, "g")
        canvas.fill(left, 10, 8, 2, "G")
    canvas.fill(7, 5, 7, 1, "w")
    canvas.case(1, 13, 30, 16, "wlm")
    canvas.fill(2, 25, 28, 3, "k")
    canvas.stamp(4, 26, "gg.gg.rr.gg.yy.gg.rr.gg")
    for left in (3, 26):
        canvas.stamp(left, 17, "ddd ... ddd ... ddd")
    return Face(faces.ROUND, faces.SINGING, top=14)


def monitor(canvas: Canvas) -> Face:
    canvas.case(7, 28, 18, 3, "wct")
    canvas.case(12, 25, 8, 2, "ttt")
    canvas.case(2, 2, 28, 23, "wct")
    canvas.panel(4, 4, 24, 17, "k")
    canvas.panel(5, 5, 22, 15, "G")
    canvas.stamp(6, 6, "gg g.")
    canvas.stamp(5, 22, "t.t.t.t..........d.rr")
    canvas.fill(15, 10, 2, 1, "g")
    return Face(faces.PEERING, faces.LIT_SMILE, top=8, drop=8, ink="g")


def disc(canvas: Canvas) -> Face:
    canvas.oval(1, 1, 30, 30, "m")
    canvas.oval(1, 1, 29, 29, "w")
    rainbow = "vpyga"
    for (x, y), colour in list(canvas.pixels.items()):
        along, across = abs(x - y), x + y - 30
        band = round(2 + 4.5 * across / max(along, 1))
        if colour == "w" and along > 8 and 0 <= band < len(rainbow):
            canvas.pixels[x, y] = rainbow[band]
    canvas.oval(12, 13, 8, 8, "l")
    canvas.stamp(14, 15, ".kk. kddk kddk .kk.")
    canvas.stamp(7, 4, "..ll .l.. l...")
    return Face(faces.SLEEPY, faces.SMIRK, top=8, drop=15, spread=3)


def laptop(canvas: Canvas) -> Face:
    canvas.case(4, 2, 24, 18, "lmd")
    canvas.fill(6, 4, 20, 14, "k")
    canvas.fill(7, 5, 18, 12, "B")
    for row in range(7):
        canvas.fill(4 - row // 2, 21 + row, 24 + row // 2 * 2, 1, "l")
    canvas.fill(1, 28, 30, 2, "m")
    canvas.stamp(5, 22, "dd.dd.dd.dd.dd.dd.dd.d . .dd.dd.dd.dd.dd.dd.dd")
    canvas.stamp(13, 25, "..kk.. .kwwk. kwwwpk kwwppk .kppk. ..kk..")
    return Face(faces.SLY, faces.SMIRK, top=6, ink="w")


def mainframe(canvas: Canvas) -> Face:
    canvas.case(1, 9, 30, 22, "lmd")
    canvas.case(6, 6, 20, 25, "lmd")
    canvas.stamp(10, 1, "y....yy....y yy..yyyy..yy yyyyyrryyyyy oooooooooooo")
    for left in (8, 17):
        canvas.stamp(left, 7, "..www.. .wwdww. wwwwwww wdwkwdw wwwwwww .wwdww. ..www..")
    canvas.panel(7, 15, 18, 11, "k")
    canvas.stamp(8, 27, "r.y.g.a..a.g.y.r . d.d.d.d..d.d.d.d")
    for left, lamps in ((2, "rg .. yw .. ar .. gy"), (28, "ya .. gr .. wy .. rg")):
        canvas.fill(left, 11, 2, 7, "k")
        canvas.stamp(left, 11, lamps)
        canvas.stamp(left, 21, "dd .. dd .. dd .. dd")
    return Face(faces.STERN, faces.GRIM, top=15, drop=7, ink="o")


MACHINES = (
    *(floppy, printer, calculator, mouse, cassette, joystick),
    *(surge_guard, modem, monitor, disc, laptop, mainframe),
)

"""Writes outlines.rs from LXGW WenKai Bold (Debian: fonts-lxgw-wenkai).

python3 outlines.py LXGWWenKai-Bold.ttf > outlines.rs
"""

import sys

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

PIECES = "楚漢士車馬象包卒兵"
LABELS = "0123456789abcdefghi"


def outline(font: TTFont, character: str, em: int, *, on_baseline: bool) -> str:
    """The character as an SVG path. Its ink is centred on the origin, or stands on it."""
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    bounds = BoundsPen(glyphs)
    glyph.draw(bounds)
    left, bottom, right, top = bounds.bounds
    scale = em / font["head"].unitsPerEm
    middle = 0 if on_baseline else (top + bottom) / 2
    centre = (scale, 0, 0, -scale, -scale * (left + right) / 2, scale * middle)
    path = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
    glyph.draw(TransformPen(path, centre))
    return str(path.getCommands()).replace(" -", "-")


def main() -> None:
    font = TTFont(sys.argv[1])
    print("// Written by outlines.py. SIL Open Font License 1.1: see LICENSE-OFL.")
    for name, doc, characters, em in [
        ("PIECES", "The pieces' characters, on an em of 400, centred on the origin.", PIECES, 400),
        ("LABELS", "The coordinates, on an em of 60, standing on the origin.", LABELS, 60),
    ]:
        print(f"\n/// {doc}\npub const {name}: &[(char, &str)] = &[")
        for character in characters:
            path = outline(font, character, em, on_baseline=name == "LABELS")
            print(f"    ('{character}', \"{path}\"),")
        print("];")


if __name__ == "__main__":
    main()

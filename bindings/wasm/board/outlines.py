"""Writes glyphs.js from LXGW WenKai Bold (Debian: fonts-lxgw-wenkai).

python3 outlines.py LXGWWenKai-Bold.ttf > glyphs.js
"""

import sys

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

CHARACTERS = "楚漢士車馬象包卒兵"
EM = 400


def outline(font: TTFont, character: str) -> str:
    """The character as an SVG path, with its ink centred on the origin."""
    glyphs = font.getGlyphSet()
    glyph = glyphs[font.getBestCmap()[ord(character)]]
    bounds = BoundsPen(glyphs)
    glyph.draw(bounds)
    left, bottom, right, top = bounds.bounds
    scale = EM / font["head"].unitsPerEm
    centre = (scale, 0, 0, -scale, -scale * (left + right) / 2, scale * (top + bottom) / 2)
    path = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
    glyph.draw(TransformPen(path, centre))
    return str(path.getCommands()).replace(" -", "-")


def main() -> None:
    font = TTFont(sys.argv[1])
    print("// Written by outlines.py. SIL Open Font License 1.1: see OFL.txt.\n")
    print(f"/** Outlines on an em of {EM}, centred on the origin. */")
    print("export const GLYPHS = {")
    for character in CHARACTERS:
        print(f'  {character}: "{outline(font, character)}",')
    print("};")


if __name__ == "__main__":
    main()

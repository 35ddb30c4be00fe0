import { diagramSvg, Game } from "janggi";
import assert from "node:assert/strict";
import { test } from "node:test";

const START = new Game().fen();

/** The middle of the piece on a point. */
const placeOf = (svg, square) =>
  new RegExp(`data-square="${square}"[^>]* transform="translate\\((.*?)\\)`).exec(svg)[1];

test("a diagram has every piece, and turns with its orientation", () => {
  const [cho, han] = [diagramSvg(START), diagramSvg(START, { orientation: "han" })];
  assert.equal(cho.match(/data-piece=/g).length, 32);
  assert.ok(cho.includes(`<title>${START}</title>`) && cho.endsWith("</svg>\n"));
  assert.equal(placeOf(han, "a1"), placeOf(cho, "i10"));
  assert.deepEqual([`\ufeff${START}\u3000`].map(diagramSvg), [cho]);
  assert.equal(diagramSvg("9/9/9/9/9/9/9/9/9/R8").match(/data-piece=/g).length, 1);
});

test("each option changes the picture, and nothing is left for the next", () => {
  const bare = diagramSvg(START);
  const options = [
    { coordinates: "korean" },
    { coordinates: "latin" },
    { lastMove: "b1c3" },
    { arrows: [{ from: "b1", to: "c3" }] },
    { arrows: [{ from: "b1", to: "c3", color: "red" }] },
    { marks: [{ square: "e2", color: "#0a0" }] },
  ];
  const pictures = options.map((given) => diagramSvg(START, given));
  assert.equal(new Set([bare, ...pictures]).size, options.length + 1);
  assert.equal(diagramSvg(START, { lastMove: new Game().play("b1c3") }), pictures[2]);
  assert.equal(diagramSvg(START, { lastMove: null, coordinates: null, arrows: [] }), bare);
  assert.equal(diagramSvg(START, { lastMove: new Game().pass() }), bare);
});

test("what cannot be drawn is named", () => {
  const bare = diagramSvg(START);
  assert.throws(() => diagramSvg("9/9"), { code: "invalid-fen", detail: "rank-count" });
  for (const [options, detail] of [
    [{ lastmove: "b1c3" }, "unknown-option"],
    [{ orientation: "white" }, "unknown-side"],
    [{ coordinates: true }, "wrong-type"],
    [{ lastMove: "Hc3" }, "malformed-move"],
    [{ arrows: ["b1c3"] }, "wrong-type"],
    [{ marks: [{ square: "e2" }, { square: "z9" }] }, "unknown-square"],
    [{ marks: [{ square: "e2", color: 'red" onload="' }] }, "invalid-color"],
    [{ marks: [{ square: "e2", color: "초록" }] }, "invalid-color"],
  ]) {
    assert.throws(() => diagramSvg(START, options), { detail });
    assert.equal(diagramSvg(START), bare);
  }
});

// Touches and the mouse on <janggi-board>, for any browser. input.test.js runs these in Chromium,
// and demo-web/tests/engines/element.test.js in WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";

/** Runs in examples/js/board.html: a new board, which logs its events. */
async function setUp(properties, style, fen) {
  const board = (window.board = document.createElement("janggi-board"));
  const frame = document.createElement("div");
  frame.style.cssText = `width: 270px; margin: 80px 50px; ${style}`;
  frame.append(board);
  document.body.replaceChildren(frame);
  const game = properties.fen ? null : new window.janggi.Game(fen ? { fen } : {});
  Object.assign(board, { game, ...properties });
  const log = (window.log = []);
  board.addEventListener("move", ({ detail }) => log.push(detail.move));
  board.addEventListener("refusal", () => log.push("refused"));
  board.addEventListener("drop", ({ detail }) => log.push(`${detail.from}>${detail.to}`));
  board.addEventListener("draw", () => log.push("drawn"));
  // Without container units, as in Chromium 102, the board takes its size with its first frame.
  await new Promise((resolve) => new ResizeObserver(resolve).observe(board));
  await new Promise(requestAnimationFrame);
  const centres = [...board.shadowRoot.querySelectorAll("[data-square]")].map((point) => {
    const { x, y, width, height } = point.getBoundingClientRect();
    return [point.dataset.square, { x: x + width / 2, y: y + height / 2 }];
  });
  return Object.fromEntries(centres);
}

/**
 * `browser()` gives a tab that shows board.html. It has `evaluate(source)`, `mouse(step)` for a
 * step of `{ type: "down" | "move" | "up", x, y, button }`, and `touch(step)` with `id` in place of
 * `button`.
 */
export function testInput(browser) {
  async function open({ style = "", start = "", ...properties } = {}) {
    const tab = await browser();
    const centres = await tab.evaluate(
      `(${setUp})(...${JSON.stringify([properties, style, start])})`,
    );
    /** `a4` is a point, and `a4~b4~0.7` lies that far along the way to another. */
    function spotOf(place) {
      const [from, to = from, share = 0] = place.split("~");
      const along = (axis) =>
        centres[from][axis] + (centres[to][axis] - centres[from][axis]) * share;
      return { x: Math.round(along("x")), y: Math.round(along("y")) };
    }
    const types = { "+": "down", ">": "move", "-": "up" };
    const places = {};
    /** Steps such as `1+a4 1>b4 1-`: finger 1 lands, moves and lifts. L and R are the mouse's. */
    async function act(steps) {
      for (const step of steps.split(" ")) {
        const [who, type, place] = [step[0], types[step[1]], step.slice(2)];
        const spot = place ? (places[who] = spotOf(place)) : places[who];
        if (/\d/.test(who)) await tab.touch({ type, ...spot, id: Number(who) });
        else await tab.mouse({ type, ...spot, button: who === "R" ? 2 : 0 });
      }
      return tab.evaluate("log.splice(0)");
    }
    return { act, spotOf, run: (source) => tab.evaluate(`((board) => ${source})(window.board)`) };
  }

  const CAPTURE = "3k5/9/9/9/9/4p4/4P4/9/9/5K3 w";
  /** Each: the steps, what they play, the point that is selected afterwards, and the board. */
  const CASES = {
    "a second finger does not take over a drag": ["1+g4 1>f4 2+e4 2- 1-", ["g4f4"], null],
    "nor does one that outlasts the drag": ["1+g4 1>f4 2+e4 2>e5 1- 2-", ["g4f4"], null],
    "a resting finger plays nothing as it lifts": ["1+i3 2+i1 2- 1-", [], "i1"],
    "two taps play while a finger rests": ["1+c6 2+i1 2- 2+i2 2- 1-", ["i1i2"], null],
    "a drag plays while a finger rests": ["1+c6 2+i1 2>i3 2- 1-", ["i1i3"], null],
    "two fingers on two destinations play neither": ["1+i1 1- 1+i2 2+i3 2- 1-", [], null],
    "a pinch moves no piece": ["1+c5 2+e4 2>f4 1>a5 2- 1-", [], null],
    "a thumb that rolls still captures": [
      "1+e4 1- 1+e5 1>e5~f5~0.4 1-",
      ["e4e5"],
      null,
      { start: CAPTURE },
    ],
    "a finger's short drag of an enemy does not capture it": [
      "1+e4 1- 1+e5 1>e5~f5~0.6 1-",
      [],
      "e4",
      { start: CAPTURE },
    ],
    "nor does a mouse's": ["L+e4 L- L+e5 L>e5~f5~0.4 L-", [], "e4", { start: CAPTURE }],
    "nor a drag that comes back": ["L+e4 L- L+e5 L>g5 L>e5 L-", [], "e4", { start: CAPTURE }],
    "a click that slips over a point's edge plays nothing": [
      "L+e4~e5~0.3 L>e4~e5~0.65 L-",
      [],
      "e4",
    ],
    "a piece that is dropped off the board stays": ["L+a4 L>a4~b4~-1.2 L-", [], "a4"],
    "the right button calls a drag off": ["L+e4 L>e5 R+e5 R- L-", [], "e4", { drawable: true }],
    "only the movable side's pieces are lifted": [
      "1+a4 1>b4 1- 1+a7 1>b7 1- 1+a7 1- 1+b7 1-",
      ["a4b4"],
      null,
      { movable: "cho" },
    ],
    "an editable diagram reports drags, taps and removals": [
      "1+e4 1>e5 1- L+d10 L- L+a1 L- L+e5 L>a4~b4~-1.2 L-",
      ["e4>e5", "d10>a1", "e5>null"],
      null,
      { fen: CAPTURE, editable: true },
    ],
    "any other diagram reports none": ["L+e4 L>e6 L- L+e4 L- L+e6 L-", [], null, { fen: CAPTURE }],
  };
  for (const [name, [steps, played, selected, board]] of Object.entries(CASES)) {
    test(name, async () => {
      const { act, run } = await open(board);
      assert.deepEqual(await act(steps), played);
      assert.equal(await run("board.selected"), selected);
      assert.equal(await run("board.shadowRoot.querySelectorAll('.held').length"), 0);
    });
  }

  test("on a board that is turned or scaled, the piece stays under the pointer", async () => {
    for (const transform of ["rotate(180deg)", "rotate(90deg)", "rotate(30deg) scale(.7, -.9)"]) {
      const { act, run, spotOf } = await open({ style: `transform: ${transform}` });
      await act("L+e4 L>e5");
      const box = await run(
        "board.shadowRoot.querySelector('.held').getBoundingClientRect().toJSON()",
      );
      const { x, y } = spotOf("e5");
      const miss = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
      assert.ok(miss < 3, `${miss} px under ${transform}`);
      assert.deepEqual(await act("L- 1+a7 1>b7 1-"), ["e4e5", "a7b7"], transform);
    }
  });

  test("an equal game that is assigned during a drag or between taps takes the move", async () => {
    const { act, run } = await open();
    const assign = () => run("void (board.game = janggi.Game.fromJSON(board.game.toJSON()))");
    await act("1+e4 1>e5");
    await assign();
    await act("1- L+a7 L-");
    await assign();
    await act("L+b7 L-");
    assert.deepEqual(await run("board.game.moves()"), ["e4e5", "a7b7"]);
  });

  test("a drag ends when the position or the board changes under it", async () => {
    const changes = [
      "board.game.pass(), board.game.pass(), board.game.play('g4g5'), board.game.pass()",
      "board.game = new janggi.Game({ cho: 'EHEH' })",
      "board.orientation = 'han'",
      "board.movable = 'none'",
      "board.parentNode.append(board)",
    ];
    for (const change of changes) {
      const { act, run } = await open();
      await act("L+e4 L>e5");
      await run(`void (${change})`);
      assert.deepEqual(await act("L>f4 L-"), [], change);
      assert.equal(await run("board.shadowRoot.querySelectorAll('.held, .selected').length"), 0);
    }
  });

  test("a page that shifts under a press makes no drag of it", async () => {
    const { act, run } = await open();
    await act("L+e4");
    await run("void (board.style.marginLeft = '30px')");
    assert.deepEqual(await act("L>e4~e5~0.1 L-"), []);
  });

  test("the right button draws and rubs out, and moves nothing", async () => {
    const { act, run } = await open({ drawable: true });
    assert.deepEqual(await act("R+e4 R>e5 R- R+c6 R- R+a1 R>a4~b4~-1.2 R-"), ["drawn", "drawn"]);
    assert.deepEqual(await run("board.arrows"), [{ from: "e4", to: "e5", color: "green" }]);
    assert.deepEqual(await run("board.marks"), [{ square: "c6", color: "green" }]);
    await act("R+e4 R>e5 R- R+c6 R-");
    assert.equal(
      await run("board.shadowRoot.querySelectorAll('.circle, .annotations *').length"),
      0,
    );
  });
}

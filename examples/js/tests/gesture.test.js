// The board's model of a gesture, under random presses of several pointers and with no browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Gesture } from "../../../bindings/wasm/board/gesture.js";

/** A small board, so that pointers often meet. A spot is measured in cells. */
const SIZE = 3;
const squareAt = ({ x, y }) =>
  [x, y].every((at) => at >= 0 && at < SIZE) ? "abc"[Math.floor(x)] + Math.ceil(SIZE - y) : null;
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const mayLift = (square) => square.endsWith("1") || square === "b2";

function randomFrom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * Plays random events, and holds each move to what the pointers did. It keeps a plain diary of
 * every pointer, and shares no reasoning with the model.
 */
function playSequence(seed, counts) {
  const random = randomFrom(seed);
  const below = (count) => Math.floor(random() * count);
  const fingers = new Map();
  const diary = [];
  let [resetAt, held] = [-1, null];
  const moves = [];
  const check = (holds, rule) => holds || assert.fail(`${rule}\n${seed}: ${JSON.stringify(diary)}`);
  function reset() {
    resetAt = diary.length;
    gesture.reset();
  }
  const gesture = new Gesture({
    squareAt,
    distance,
    mayLift,
    tap: () => true,
    select(square) {
      // A host may change the position in answer to any event.
      if (square && random() < 0.03) reset();
    },
    carry(from, spot) {
      check(held === null || held === from, "one piece is carried at a time");
      held = spot && from;
    },
    move(from, to, dragged) {
      moves.push({ from, to, dragged, selected: gesture.selected });
      if (random() < 0.7) gesture.reset();
    },
  });

  function down(id) {
    const start = { x: random() * SIZE, y: random() * SIZE };
    const alone = fingers.size === 0;
    const isTapping = (other) => other.alone && !other.joined && other.strayed <= 0.5;
    const contested = [...fingers.values()].some(
      (other) => isTapping(other) && resetAt < other.since,
    );
    for (const other of fingers.values()) other.joined = true;
    diary.push(["down", id, start]);
    const chosen = gesture.selected;
    fingers.set(id, {
      start,
      at: start,
      strayed: 0,
      since: diary.length,
      alone,
      contested,
      chosen,
    });
    gesture.down(id, squareAt(start), start);
  }

  function wander(finger, type, id) {
    const reach = [0, 0.3, 0.3, 2][below(4)];
    const [x, y] = [finger.at.x, finger.at.y].map((at) => at + (2 * random() - 1) * reach);
    finger.at = { x, y };
    finger.strayed = Math.max(finger.strayed, distance(finger.start, finger.at));
    diary.push([type, id, finger.at]);
    gesture[type](id, finger.at);
  }

  function up(id, finger) {
    wander(finger, "up", id);
    fingers.delete(id);
    const [pressed, released] = [squareAt(finger.start), squareAt(finger.at)];
    const isDrag =
      mayLift(pressed) && released !== pressed && distance(finger.start, finger.at) > 0.5;
    const isTap = finger.strayed <= 0.5 && !mayLift(pressed) && finger.chosen !== null;
    const [move, ...more] = moves.splice(0);
    check(more.length === 0, "a release plays at most one move");
    if (finger.alone && !finger.joined && resetAt < finger.since) {
      check(Boolean(move) === (isDrag || isTap), "a lone pointer's drag or tap always plays");
    }
    if (!move) return;
    counts[move.dragged ? "drags" : "taps"]++;
    if (finger.joined || !finger.alone) counts.crowded++;
    check(resetAt < finger.since, "a press that began before the position changed plays nothing");
    check(move.from === move.selected, "the piece that moves is the one that is framed");
    if (move.dragged) {
      check(isDrag && move.from === pressed && move.to === released, "a drag is one pointer's");
    } else {
      check(isTap && move.from === finger.chosen && move.to === pressed, "a tap stays put");
      check(!finger.joined, "a finger that rested while another landed plays nothing");
      check(!finger.contested, "nor does a tap that lands while another is under way");
    }
  }

  for (let step = 0; step < 60; step++) {
    const id = below(1 + (seed % 3));
    const [finger, chance] = [fingers.get(id), random()];
    if (chance < 0.03) {
      diary.push(["reset"]);
      reset();
    } else if (!finger) down(id);
    else if (chance < 0.5) wander(finger, "move", id);
    else if (chance < 0.95) up(id, finger);
    else {
      diary.push(["cancel", id]);
      fingers.delete(id);
      gesture.cancel(id);
    }
    check(moves.length === 0, "only a release plays a move");
    check(held === null || held === gesture.selected, "the piece that is carried is selected");
    check(held === null || fingers.size > 0, "no piece is left in the air");
  }
}

test("no sequence of up to three pointers plays a move that no one pointer made", () => {
  const counts = { drags: 0, taps: 0, crowded: 0 };
  for (let seed = 1; seed <= 3000; seed++) playSequence(seed, counts);
  for (const [kind, count] of Object.entries(counts)) assert.ok(count > 500, `${count} ${kind}`);
});

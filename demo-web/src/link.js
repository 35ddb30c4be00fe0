// A whole game in a URL fragment. docs/page.md describes the format.

import { Game, splitMove } from "janggi";
import { FORMATIONS } from "./device/settings.js";
import { SQUARES } from "#board/squares.js";

const VERSION = 1;
const LONGEST = 300_000;
const PASS = 90;
const RESIGNATION = 91;
const FROM_FEN = 16;

/**
 * FNV-1a. Without it, a link that a messenger cut short would open as a shorter game.
 * @param {string} text
 */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** @param {number} pair Han's formation times four, plus Cho's. */
const gameWith = (pair) => new Game({ han: FORMATIONS[pair >> 2], cho: FORMATIONS[pair & 3] });

/** @param {string} fen */
function startBytes(fen) {
  for (let pair = 0; pair < FROM_FEN; pair++) if (gameWith(pair).fen() === fen) return [pair];
  return [FROM_FEN, fen.length, ...new TextEncoder().encode(fen)];
}

/**
 * @param {Game} game
 * @returns {string} The fragment, with its `#`.
 */
export function fragmentOf(game) {
  const moves = game
    .moves()
    .map(splitMove)
    .flatMap((ends) => (ends ? [SQUARES.indexOf(ends.from), SQUARES.indexOf(ends.to)] : [PASS]));
  const ending = game.outcome()?.reason === "resignation" ? [RESIGNATION] : [];
  const bytes = [...startBytes(game.startFen()), ...moves, ...ending];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  const body = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#game=${VERSION}.${body}.${checksum(body)}`;
}

/**
 * Every move goes through the library, so an edited link cannot show an impossible game.
 * @param {string} body
 */
function replay(body) {
  const binary = atob(body.replaceAll("-", "+").replaceAll("_", "/"));
  let at = 0;
  const next = () => binary.charCodeAt(at++);
  const start = next();
  if (start > FROM_FEN) throw new RangeError("unknown start");
  const fenLength = start === FROM_FEN ? next() : 0;
  const game =
    start === FROM_FEN ? new Game({ fen: binary.slice(at, at + fenLength) }) : gameWith(start);
  at += fenLength;
  while (at < binary.length) {
    const byte = next();
    if (byte === PASS) game.pass();
    else if (byte === RESIGNATION) game.resign();
    else game.play({ from: SQUARES[byte], to: SQUARES[next()] });
  }
  return game;
}

/** Fragments that browsers and social sites put on any address. Others may be a mangled link. */
const UNRELATED = /^(#(top|_|_=_|(utm_\w+|fbclid)=.*)?)?$/;

/**
 * @param {string} given The fragment, with its `#`.
 * @returns {Game | "damaged" | "newer" | null} Null if it is no link to a game.
 */
export function gameIn(given) {
  if (UNRELATED.test(given)) return null;
  const fragment = given.replace(/^#game%3D/i, "#game=");
  if (fragment.length > LONGEST) return "damaged";
  if (Number(/^#game=(\d+)\./.exec(fragment)?.[1]) > VERSION) return "newer";
  // The checksum shows that the link is whole, whatever a sentence or a messenger put after it.
  const [, body, sum] = /^#game=1\.([\w-]+)\.([0-9a-f]{8})/.exec(fragment) ?? [];
  if (!body || checksum(body) !== sum) return "damaged";
  try {
    return replay(body);
  } catch {
    return "damaged";
  }
}

/**
 * @param {Game} game
 * @returns {string | null} Null from a file, whose address is private and of no use to a friend.
 */
export function linkTo(game) {
  if (!/^https?:$/.test(location.protocol)) return null;
  return location.origin + location.pathname + fragmentOf(game);
}

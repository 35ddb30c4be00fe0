// What the board shows and says, in each of its languages.

/** @import { Kind, Side } from "janggi" */

const KINDS = {
  general: "궁",
  guard: "사",
  chariot: "차",
  cannon: "포",
  horse: "마",
  elephant: "상",
  soldier: "졸",
};

export const KOREAN = {
  sides: { cho: "초", han: "한" },
  /** @type {(side: Side, kind: Kind) => string} */
  kind: (side, kind) => (side === "han" && kind === "soldier" ? "병" : KINDS[kind]),
  board: "장기판",
  boardKeys: "화살표 키로 자리를 옮기고, 엔터 키로 기물과 놓을 자리를 차례로 고르세요.",
  emptyPoint: "빈 자리",
  /** @type {(piece: string, from: string, to: string, taken: string | null) => string} */
  moved: (piece, from, to, taken) => `${piece}, ${from}에서 ${to}${taken ? `, ${taken} 잡음` : ""}`,
  /** @type {(piece: string, square: string) => string} */
  selected: (piece, square) => `${square} ${piece} 선택`,
  /** @type {(side: Side) => string} */
  passed: (side) => `${side === "cho" ? "초가" : "한이"} 한 수 쉬었어요`,
  undone: "한 수 물렀어요",
  refused: "그 자리로는 못 가요",
  check: "장군!",
  bikjang: "빅장!",
};

/** @type {typeof KOREAN} */
export const ENGLISH = {
  sides: { cho: "Cho", han: "Han" },
  kind: (_side, kind) => kind,
  board: "Janggi board",
  boardKeys: "Arrow keys go from point to point. Press Enter on a piece, then on its destination.",
  emptyPoint: "empty",
  moved: (piece, from, to, taken) => `${piece}, ${from} to ${to}${taken ? `, takes ${taken}` : ""}`,
  selected: (piece, square) => `${piece} on ${square} selected`,
  passed: (side) => `${ENGLISH.sides[side]} passed`,
  undone: "Move taken back",
  refused: "It can't go there",
  check: "Check!",
  bikjang: "Bikjang!",
};

/**
 * Korean where the nearest `lang` says so, even from outside a shadow root.
 * @param {Element} element
 * @returns {"ko" | "en"}
 */
export function languageOf(element) {
  const marked = element.closest("[lang]");
  if (marked) return /^ko(-|$)/i.test(marked.getAttribute("lang") ?? "") ? "ko" : "en";
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? languageOf(root.host) : "en";
}

/**
 * @param {typeof KOREAN} words
 * @param {import("janggi").Piece} piece
 */
export const pieceName = (words, { side, kind }) =>
  `${words.sides[side]} ${words.kind(side, kind)}`;

/**
 * What the players call out in a position: check, bikjang, both or nothing.
 * @param {typeof KOREAN} words
 * @param {import("janggi").Snapshot} snapshot
 */
export function callOf(words, { inCheck, bikjang, outcome }) {
  if (outcome) return "";
  return [inCheck && words.check, bikjang && words.bikjang].filter(Boolean).join(" ");
}

/**
 * A board move in words, for a screen reader. A pass has none.
 * @param {typeof KOREAN} words
 * @param {import("janggi").HistoryEntry | null} entry
 */
export function spokenMove(words, entry) {
  if (!entry?.piece || !entry.from || !entry.to) return "";
  const { side, piece, from, to, captured } = entry;
  const taken = captured && words.kind(side === "cho" ? "han" : "cho", captured);
  return words.moved(pieceName(words, { side, kind: piece }), from, to, taken);
}

// What the board shows and says, in each of its languages.

/** @import { HistoryEntry, Kind, Piece, Side, Snapshot, Square } from "janggi" */
/** @import { Coordinates } from "./types.js" */
import { LABELS, placeOf } from "./squares.js";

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
  reachable: "갈 수 있음",
  /** @type {(piece: string, from: string, to: string, taken: string | null) => string} */
  moved: (piece, from, to, taken) => `${piece}, ${from}에서 ${to}${taken ? `, ${taken} 잡음` : ""}`,
  /** @type {(piece: string, square: string) => string} */
  selected: (piece, square) => `${square} ${piece} 선택`,
  /** @type {(side: Side) => string} */
  passed: (side) => `${side === "cho" ? "초가" : "한이"} 한 수 쉬었어요`,
  passTag: "쉼",
  undone: "한 수 물렀어요",
  refused: "그 자리로는 못 가요",
  check: "장군!",
  checkmate: "외통수!",
  bikjang: "빅장!",
};

/** @type {typeof KOREAN} */
export const ENGLISH = {
  sides: { cho: "Cho", han: "Han" },
  kind: (_side, kind) => kind,
  board: "Janggi board",
  boardKeys: "Arrow keys go from point to point. Press Enter on a piece, then on its destination.",
  emptyPoint: "empty",
  reachable: "can be reached",
  moved: (piece, from, to, taken) => `${piece}, ${from} to ${to}${taken ? `, takes ${taken}` : ""}`,
  selected: (piece, square) => `${piece} on ${square} selected`,
  passed: (side) => `${ENGLISH.sides[side]} passed`,
  passTag: "Pass",
  undone: "Move taken back",
  refused: "It can't go there",
  check: "Check!",
  checkmate: "Checkmate!",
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
 * What the players call out in a position: checkmate, check, bikjang or nothing.
 * @param {typeof KOREAN} words
 * @param {Snapshot} snapshot
 */
export function callOf(words, { inCheck, bikjang, outcome }) {
  if (outcome) return outcome.reason === "checkmate" ? words.checkmate : "";
  return [inCheck && words.check, bikjang && words.bikjang].filter(Boolean).join(" ");
}

/** One board's way of speaking. It names a point as its edges do, or else as its language does. */
export class Voice {
  /**
   * @param {"ko" | "en"} language
   * @param {Coordinates | null} coordinates
   */
  constructor(language, coordinates) {
    this.words = language === "ko" ? KOREAN : ENGLISH;
    this.coordinates = coordinates ?? (language === "ko" ? "korean" : "latin");
  }

  /** @param {Square} square */
  point(square) {
    if (this.coordinates === "latin") return square;
    const { column, row } = placeOf(square);
    return LABELS.korean.ranks[row] + LABELS.korean.files[column];
  }

  /** @param {Piece} piece */
  piece({ side, kind }) {
    return `${this.words.sides[side]} ${this.words.kind(side, kind)}`;
  }

  /**
   * @param {Square} square
   * @param {Piece | undefined} piece
   * @param {boolean} reachable
   */
  label(square, piece, reachable) {
    const label = `${this.point(square)} ${piece ? this.piece(piece) : this.words.emptyPoint}`;
    return reachable ? `${label}, ${this.words.reachable}` : label;
  }

  /**
   * @param {Piece} piece
   * @param {Square} square
   */
  selection(piece, square) {
    return this.words.selected(this.piece(piece), this.point(square));
  }

  /** @param {HistoryEntry | null} entry A pass has no words here. */
  move(entry) {
    if (!entry?.piece || !entry.from || !entry.to) return "";
    const { side, piece: kind, from, to, captured } = entry;
    const taken = captured && this.words.kind(side === "cho" ? "han" : "cho", captured);
    return this.words.moved(this.piece({ side, kind }), this.point(from), this.point(to), taken);
  }
}

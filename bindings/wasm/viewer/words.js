// What a replay shows and says, in each of its languages.

/** @import { GameEnding, Side } from "janggi" */
import * as board from "../board/words.js";

export const SUBJECTS = { cho: "초가", han: "한이" };

/** @typedef {typeof KOREAN} Words */

export const KOREAN = {
  ...board.KOREAN,
  /** @type {"ko" | "en"} */
  language: "ko",
  /** @type {import("../board/types.js").Coordinates} */
  coordinates: "korean",
  /** @type {(points: number) => string} */
  points: (points) => `${points}점`,
  /** @type {(plies: number) => string} */
  count: (plies) => `${plies}수`,
  /** @type {((number: number) => string) | null} The count where moves are listed in pairs. Korean has none. */
  pair: null,
  /** @type {(side: Side) => string} */
  turn: (side) => `${board.KOREAN.sides[side]} 차례예요`,
  /** @type {(side: Side) => string} */
  forcedPass: (side) => `${SUBJECTS[side]} 둘 수 없어 자동으로 쉬었어요`,
  loggedPass: "쉼",

  /** @type {(side: Side) => string} */
  wins: (side) => `${board.KOREAN.sides[side]} 승리`,
  draw: "무승부",
  /** @type {Record<string, string | undefined>} */
  reasons: {
    "general-captured": "궁을 잡음",
    bikjang: "빅장을 풀지 않음",
    "no-moves": "양쪽 다 둘 수 없음",
  },
  /** @type {(side: Side) => string} */
  resigned: (side) => `${SUBJECTS[side]} 기권함`,
  /** @type {Partial<Record<GameEnding, string>>} What follows a record's verdict. */
  endings: {
    resignation: "(기권)",
    time: "(시간 초과)",
    disconnection: "(접속 끊김)",
    points: "(점수)",
    forfeit: "(실격)",
    bikjang: "(빅장)",
    repetition: "(반복)",
    agreement: "(합의)",
  },

  steps: "수순",
  first: "맨 앞으로",
  back: "이전 수",
  forward: "다음 수",
  last: "맨 끝으로",
  moveList: "수순과 해설",
  startingPosition: "처음",
  sideLine: "변화도",
  /** @type {(place: number, count: number) => string} */
  choice: (place, count) => `다른 수 ${place}/${count}`,
  toMainLine: "본 수순으로",
  readOn: "더 읽기",
  /** @type {(sample: string) => string} */
  naming: (sample) => `좌표 ${sample}`,
  recordEnds: "기보의 끝이에요",
  pickGame: "대국 목록",

  breaksOff: "여기부터 손상됐어요",
  mayBeCut: "잘린 기보일 수 있어요",
  /** @type {(plies: number, stated: number) => string} */
  shortRecord: (plies, stated) => `${stated}수 중 ${plies}수만 있어요`,
  /** @type {(count: number) => string} */
  moreWarnings: (count) => `주의할 점 ${count}개 더`,
  damagedMark: "손상됨",
  warnedMark: "주의",
  /** @type {(damaged: number, warned: number) => string} */
  faultyGames: (damaged, warned) =>
    [damaged && `손상된 대국 ${damaged}국`, warned && `주의할 대국 ${warned}국`]
      .filter(Boolean)
      .join(" · "),
  /** @type {(plies: number, cause: string) => string} */
  damagedRecord: (plies, cause) => `기보가 손상되어 ${plies}수까지만 읽었어요. ${cause}`,
  /** @type {(cause: string) => string} */
  unreadableFile: (cause) => `장기 기보(GIB, PGN)로 읽을 수 없는 파일이에요. ${cause}`,
  otherGame: "장기가 아닌 다른 게임의 기보예요.",

  viewer: "장기 기보",
  flip: "판 돌리기",
  loading: "기보를 불러오는 중이에요",
  /** @type {(cause: string) => string} */
  cannotLoad: (cause) => `기보를 불러오지 못했어요. (${cause})`,
  /** @type {(game: string, count: number) => string} */
  noSuchGame: (game, count) => `game="${game}"에 맞는 대국이 없어요. 1부터 ${count}까지 있어요.`,
  /** @type {(attribute: string, plies: number) => string} */
  noSuchPlace: (attribute, plies) => `${attribute}에 맞는 수가 없어요. ${plies}수까지 있어요.`,
};

/** @param {number} plies */
export const moves = (plies) => `${plies} ${plies === 1 ? "move" : "moves"}`;

/** @param {number} count Beside a list that numbers them in pairs, these are not "moves". */
const halfMoves = (count) => moves(count).replace(" ", " half-");

/** @param {number} count */
const games = (count) => `${count} ${count === 1 ? "game" : "games"}`;

/** @type {Words} */
export const ENGLISH = {
  ...board.ENGLISH,
  language: "en",
  coordinates: "latin",
  points: (points) => `${points} pts`,
  count: moves,
  pair: (number) => `Move ${number}`,
  turn: (side) => `${ENGLISH.sides[side]} to move`,
  forcedPass: (side) => `${ENGLISH.sides[side]} cannot move, and passes`,
  loggedPass: "pass",

  wins: (side) => `${ENGLISH.sides[side]} wins`,
  draw: "Draw",
  reasons: {
    "general-captured": "General captured",
    bikjang: "Bikjang",
    "no-moves": "Neither side can move",
  },
  resigned: (side) => `${ENGLISH.sides[side]} resigned`,
  endings: {
    mate: "by mate",
    resignation: "by resignation",
    time: "on time",
    disconnection: "by disconnection",
    points: "on points",
    forfeit: "by forfeit",
    bikjang: "by bikjang",
    repetition: "by repetition",
    agreement: "by agreement",
    outright: "outright",
  },

  steps: "Moves",
  first: "To the start",
  back: "Previous move",
  forward: "Next move",
  last: "To the end",
  moveList: "Moves and comments",
  startingPosition: "Start",
  sideLine: "Side line",
  choice: (place, count) => `Line ${place}/${count}`,
  toMainLine: "Main line",
  readOn: "More",
  naming: (sample) => `Coordinates: ${sample}`,
  recordEnds: "End of the record",
  pickGame: "Games",

  breaksOff: "Damaged from here on",
  mayBeCut: "May be cut off",
  shortRecord: (plies, stated) => `Only ${plies} of ${halfMoves(stated)}`,
  moreWarnings: (count) => `${count} more`,
  damagedMark: "damaged",
  warnedMark: "warnings",
  faultyGames: (damaged, warned) =>
    [damaged && `${games(damaged)} damaged`, warned && `${games(warned)} with warnings`]
      .filter(Boolean)
      .join(" · "),
  damagedRecord: (plies, cause) => `This record is damaged after ${halfMoves(plies)}. (${cause})`,
  unreadableFile: (cause) => `This file is not a Janggi record in GIB or PGN. (${cause})`,
  otherGame: "This is a record of another game, not of Janggi.",

  viewer: "Janggi record",
  flip: "Flip the board",
  loading: "Loading the record",
  cannotLoad: (cause) => `The record could not be loaded. (${cause})`,
  noSuchGame: (game, count) => `game="${game}" names no game. They go from 1 to ${count}.`,
  noSuchPlace: (attribute, plies) =>
    `${attribute} names no move. The game has ${halfMoves(plies)}.`,
};

/** @import { Side } from "janggi" */
import { KOREAN, SUBJECTS } from "#viewer/words.js";

const SIDES = KOREAN.sides;

/** Every word of the interface but the help. Its shape is the type of the other languages. */
export const korean = {
  ...KOREAN,
  name: "장기",
  documentTitle: "장기 · 둘이서 두는 한 판",
  tagline: "폰 하나 사이에 놓고, 마주 앉아 한 판",
  promise: "가입 없이 · 설치 없이 · 인터넷 없이도",
  start: "둘이서 시작",
  resume: "이어서 두기",
  lastGame: "지난 판 보기",
  lastFile: "보던 기보 보기",
  help: "하는 법",
  home: "처음 화면",
  sound: "소리",
  close: "닫기",
  otherLanguage: "English",

  formationTitle: "마상 배치",
  formationNote: "순서는 각자 자기 왼쪽부터 읽어요.",
  formations: { HEHE: "마상마상", EHEH: "상마상마", HEEH: "마상상마", EHHE: "상마마상" },
  chooses: { han: "한이 먼저 골라요", cho: "이어서 초가 골라요" },
  formationPreview: "판에 놓일 모습",
  confirmFormations: "이대로 시작",

  taken: "잡은 기물",
  /** @type {(side: Side) => string} */
  chooseOwn: (side) => `${SIDES[side]}의 기물을 먼저 고르세요`,
  tooLong: "더 둘 수 없을 만큼 긴 판이에요",
  loggedCheck: " 장군",

  tools: "도구",
  undo: "무르기",
  pass: "한 수 쉬기",
  newGame: "새 판",
  resign: "기권",
  confirmResign: "정말 기권?",
  /** @type {(side: Side) => string} */
  resignWarning: (side) => `한 번 더 누르면 ${SUBJECTS[side]} 져요`,
  faceToFace: "마주보기",
  restore: "두던 판 되살리기",
  lastResult: "지난 판 보기",
  /** @type {(next: number | undefined) => string} */
  restored: (next) =>
    next ? `되살렸어요. 또 누르면 ${next}수 판이에요.` : "두던 판을 되살렸어요.",
  begunElsewhere: "다른 탭에서 두던 판을 열었어요.",

  tally: "오늘 전적",
  /** @type {(wins: number, losses: number, draws: number) => string} */
  record: (wins, losses, draws) => `${wins}승 ${losses}패 ${draws}무`,
  again: "한 판 더",
  share: "결과 공유",
  review: "복기하기",
  /** @type {(result: string, plies: number) => string} */
  shareText: (result, plies) => `장기 한 판, ${plies}수 만에 ${result}`,
  copied: "복사했어요. 친구에게 붙여 넣어 보내세요.",
  copyByHand: "이 글을 복사해서 보내세요",

  /** @type {(plies: number) => string} */
  savedInPart: (plies) =>
    `손상된 기보라 ${plies}수까지만 저장돼요. 그 뒤의 수순과 해설, 결과는 빠져요.`,
  savedWithoutText: "원본에서 읽지 못한 글은 빠져요.",
  savedAsComments: "GIB에는 변화도가 해설 글로만 남아요.",
  showResult: "결과 보기",
  openRecord: "기보 열기",
  /** @type {(format: string) => string} */
  save: (format) => `${format} 저장`,
  /** @type {(name: string) => string} */
  saved: (name) => `${name} 파일로 저장했어요.`,
  asText: "글로 보기",
  recordText: "기보 보내기",
  recordTextHint: "파일이 저장되지 않는 브라우저에서는 이 글을 복사하거나 공유하세요.",
  copy: "복사",
  shareRecord: "공유",
  search: "대국자나 대회 이름으로 찾기",
  noMatch: "맞는 대국이 없어요.",
  more: "더 보기",
  onlyFaulty: "모아 보기",
  /** @type {(found: number, all: number) => string} */
  gamesFound: (found, all) => (found === all ? `${all}국` : `${all}국 중 ${found}국`),
  previousGame: "이전 대국",
  nextGame: "다음 대국",

  noWasm:
    "이 브라우저는 WebAssembly가 꺼져 있어 장기를 둘 수 없어요. 다른 브라우저로 열거나, 이 페이지에서 차단 모드를 꺼 주세요.",
  damagedLink: "링크가 손상되어 판을 열 수 없어요. 끝까지 복사됐는지 확인해 주세요.",
  newerLink: "더 새로운 버전에서 만든 링크예요. 새로 고침한 뒤 다시 열어 주세요.",
  damagedSave: "저장된 판이 손상되어 불러오지 못했어요.",
  cannotSave: "이 기기에 저장할 수 없어요. 창을 닫으면 두던 판이 사라져요.",
  /** @type {(megabytes: number) => string} */
  fileTooLarge: (megabytes) => `${megabytes} MB가 넘는 파일은 열 수 없어요.`,
  cannotOpen: "파일을 열지 못했어요.",
  fileGone: "보던 파일이 이 기기에 남아 있지 않아요. 다시 열어 주세요.",
  /** @type {(cause: string) => string} */
  cannotWrite: (cause) => `이 형식으로는 저장할 수 없어요. ${cause}`,
};

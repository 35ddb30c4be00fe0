// Outside programs find a control by a part of its name. So no other control's name may contain
// 폰 하나, 각자 폰, 시작, 내기, 패스, 버리기, 가져오기, 손패 보기, 한 판 더, 방 만들기, 방 코드 or 참가하기.

/** @import { Card, CardSet } from "gakgae" */

/** @type {Record<Card, string>} */
const BREEDS = {
  1: "닥스훈트",
  2: "웰시코기",
  3: "비글",
  4: "진돗개",
  5: "달마티안",
  6: "말라뮤트",
  7: "세인트버나드",
  walk: "산책",
  feed: "사료",
};

/** @param {Card} face */
const card = (face) =>
  typeof face === "number" ? `${face}번 ${BREEDS[face]}` : `${BREEDS[face]} 카드`;

/** @param {CardSet} dogs */
const set = ({ rank, count }) => `${rank}번 ${count}장`;

/** @param {string[]} names */
const people = (names) => `${names.join(", ")} 님`;

export const ko = {
  title: "각개전투",
  tagline: "받은 순서 그대로, 먼저 다 털면 승리!",
  breeds: BREEDS,
  card,
  set,
  cards: (/** @type {number} */ count) => `${count}장`,
  // The number comes first, so that a narrow screen does not cut it off.
  player: (/** @type {number} */ number) => `${number}번 플레이어`,
  numbered: (/** @type {string} */ name, /** @type {number} */ number) => `${number}번 ${name}`,
  otherLanguage: "English",
  help: "게임 방법",
  menu: "메뉴",
  close: "닫기",
  cancel: "취소",
  home: "처음으로",

  mode: "노는 방법",
  onePhone: "폰 하나",
  ownPhones: "각자 폰",
  playerCount: "인원",
  people: (/** @type {number} */ count) => `${count}명`,
  names: "이름 (안 써도 돼요)",
  nameOf: (/** @type {number} */ number) => `플레이어 ${number} 이름`,
  start: "시작",
  inProgress: "하던 판이 있어요",
  inProgressAsk: (/** @type {string[]} */ names) =>
    `${people(names)}의 판이 아직 끝나지 않았어요. 새로 하면 그 판은 사라져요.`,
  carryOn: "이어서 하기",
  replaceGame: "지우고 새로 하기",

  myName: "내 이름 (안 써도 돼요)",
  invited: "친구가 방에 초대했어요!",
  createRoom: "방 만들기",
  roomCode: "방 코드",
  join: "참가하기",
  or: "또는",
  connecting: "연결하는 중…",
  noServer: "방을 열려면 서버가 필요해요",
  getServer: "컴퓨터 한 대에서 이 게임의 소스 폴더를 열고 아래 명령을 실행하세요.",
  openServer: "같은 와이파이에 있는 폰으로 화면에 나온 주소나 QR 코드를 열면 돼요.",
  checkAgain: "다시 확인",

  lobby: "대기실",
  invite: "친구에게 이 코드를 알려 주세요",
  qr: "초대 링크의 QR 코드",
  copyLink: "링크 복사",
  copied: "초대 링크를 복사했어요.",
  copyByHand: "링크를 길게 눌러 복사해 주세요.",
  localOnly: "이 링크는 이 컴퓨터에서만 열려요. 폰을 초대하려면 서버를 --host로 실행하세요.",
  emptySeat: "빈자리",
  host: "방장",
  you: "나",
  away: "자리 비움",
  left: "나감",
  remove: "빼기",
  rename: "이름 바꾸기",
  save: "저장",
  needPlayers: "한 명만 더 오면 돼요.",
  needReturn: "자리를 비운 친구를 기다리고 있어요.",
  someoneAway: "자리에 없는 사람이 있어요",
  skipAsk: (/** @type {string[]} */ names) =>
    `${people(names)}을 빼고 할까요? 돌아오면 다음 판부터 함께해요.`,
  skip: "빼고 하기",
  nextGame: "다음 판부터 함께해요",
  nowPlaying: (/** @type {string[]} */ names) =>
    `지금은 ${people(names)}이 하고 있어요. 이 화면에서 기다리면 다음 판에 카드를 받아요.`,
  joinsNext: (/** @type {string[]} */ names) => `다음 판은 ${people(names)}도 함께해요.`,
  waitForHost: "방장을 기다리고 있어요.",
  leave: "방 나가기",
  leaveAsk: "방에서 나갈까요? 이 자리로는 돌아올 수 없어요.",
  reopen: "대기실로",
  reconnecting: "연결이 끊겨 다시 잇는 중이에요…",
  sending: "서버의 답을 기다리고 있어요…",
  resuming: "내 자리로 돌아가는 중…",
  replaced: "다른 창에서 이 자리를 열었어요.",
  playHere: "여기서 계속",
  nowHost: "이제 내가 방장이에요.",

  hand: "내 손패",
  seats: "플레이어",
  pile: "먹이 더미",
  reserve: "먹이",
  reserveOf: (/** @type {string} */ name) => `${name}의 먹이`,
  discards: "버린 카드",
  field: "필드",
  emptyField: "빈 필드",
  displaced: "밀려난 카드",
  turn: "차례",
  place: (/** @type {number} */ place) => `${place}등`,
  rotate: "가로로 돌리면 더 넓어요",
  play: "내기",
  pass: "패스",
  discard: "버리기",
  take: "가져오기",
  takeHere: "여기로 가져오기",
  passWith: "이 카드 받고 패스",
  handOver: "확인",
  conceal: "손패 가리기",
  /** @param {Card} face @param {number} position */
  handCard: (face, position) => `${card(face)}, ${position}번째`,
  /** @param {Card | undefined} before @param {Card | undefined} after */
  gap: (before, after) =>
    before && after
      ? `${card(before)}, ${card(after)} 사이`
      : before
        ? "맨 오른쪽 자리"
        : "맨 왼쪽 자리",

  myTurn: "내 차례",
  turnOf: (/** @type {string} */ name) => `${name} 차례`,
  lead: "아무 묶음이나 골라 내세요",
  beat: (/** @type {CardSet} */ dogs) => `${set(dogs)}보다 세게 내세요`,
  mustPass: "낼 수 있는 카드가 없어요",
  picked: (/** @type {string} */ cards) => `${cards}, 낼 수 있어요`,
  walkHint: "산책: 필드를 치우고 내가 새로 내요",
  feedHint: "사료: 필드를 받고 내가 새로 내요",
  resolve: (/** @type {CardSet} */ dogs) => `밀려난 ${set(dogs)}, 어떻게 할까요?`,
  pickGap: "끼워 넣을 틈을 누르세요",
  pickReserve: "받을 먹이 카드를 고르세요",
  drew: (/** @type {Card} */ face) => `받은 카드: ${card(face)}`,
  drewNothing: "받을 카드가 없어 그냥 넘어가요",
  turnDone: "내 차례가 끝났어요",
  waitAway: "30초까지 기다려 볼게요",
  hostMayGoOn: "방장이 빼고 계속할 수 있어요",
  youMayGoOn: "기다리거나, 빼고 계속하세요",
  goOn: "빼고 계속",
  drop: "플레이어 빼기",
  dropAsk: "누구를 빼고 계속할까요? 빠진 사람은 끝까지 한 사람들보다 뒤 순위가 돼요.",
  dropped: "빠짐",
  sittingOut: "나는 다음 판부터 함께해요",
  hasLeft: (/** @type {string} */ name) => `${name} 님이 방을 나갔어요.`,
  isDropped: (/** @type {string} */ name) => `${name} 님이 이번 판에서 빠졌어요.`,
  youAreDropped: "방장이 나를 이번 판에서 뺐어요.",
  wentOut: (/** @type {number} */ place) => `나는 ${place}등!`,
  /** @param {CardSet} dogs */
  tooLow: (dogs) => `${set(dogs)}보다 많거나, 장수가 같으면 커야 해요.`,
  tooFew: (/** @type {CardSet} */ dogs) => `${set(dogs)}을 넘기에는 장수가 모자라요.`,
  onlyMore: (/** @type {CardSet} */ dogs) => `${set(dogs)}보다 많이 내야 해요.`,
  bubbles: { pass: "패스", take: "가져감", walk: "산책!", feed: "사료!" },

  handTo: "폰을 넘겨 주세요",
  holding: (/** @type {number} */ count) => `손패 ${count}장`,
  reveal: "손패 보기",
  since: "그동안 있었던 일",
  firstTurn: "카드를 나눴어요. 첫 묶음을 낼 차례예요.",
  midTurn: "하던 차례를 이어서 해요.",
  log: "지난 차례들",
  emptyLog: "아직 아무도 내지 않았어요.",
  events: {
    play: (/** @type {CardSet} */ dogs) => `${set(dogs)}을 냈어요.`,
    discard: (/** @type {CardSet} */ dogs) => `${set(dogs)}은 버렸어요.`,
    take: (/** @type {CardSet} */ dogs) => `${set(dogs)}은 가져갔어요.`,
    walk: (/** @type {CardSet | null} */ dogs) =>
      dogs ? `산책으로 ${set(dogs)}을 치웠어요.` : "산책을 냈어요.",
    feed: (/** @type {CardSet | null} */ dogs) =>
      dogs ? `사료로 ${set(dogs)}을 가져갔어요.` : "사료를 냈어요.",
    pass: "패스했어요.",
    passDrawing: "패스하고 한 장 받았어요.",
    passTaking: (/** @type {Card} */ face) => `패스하고 ${card(face)} 한 장을 받았어요.`,
    clear: "아무도 넘지 않아 필드를 치웠어요.",
    out: (/** @type {number} */ place) => `다 털고 ${place}등!`,
    stop: "게임을 도중에 끝냈어요.",
    withdraw: "이번 판에서 빠졌어요.",
  },

  stop: "이 판 그만하기",
  stopAsk: "여기서 끝낼까요? 남은 카드가 적은 순서로 순위를 매겨요.",
  wins: (/** @type {string} */ name) => `${name} 승리!`,
  noWinner: "여기까지!",
  stopped: "도중에 끝낸 판이에요",
  nobodyLeft: "한 사람만 남아 끝났어요",
  leftEarly: "도중에 나감",
  droppedOut: "도중에 빠짐",
  cardsLeft: (/** @type {number} */ count) => (count ? `${count}장 남음` : "다 털었어요"),
  again: "한 판 더",

  notSaved: "이 브라우저에 저장할 수 없어요. 새로 고치면 이 판은 사라져요.",
  noWasm:
    "이 브라우저는 WebAssembly가 꺼져 있어 폰 하나로는 할 수 없어요. 다른 브라우저로 열거나, 이 페이지에서 차단 모드를 꺼 주세요.",
  notResumed: "저장된 판을 읽을 수 없어 이어 하지 못했어요.",
  otherReason: "지금은 할 수 없어요. 다시 해 보세요.",
  reasons: {
    "nothing-picked": "낼 카드를 먼저 눌러 고르세요.",
    "not-adjacent": "서로 붙어 있는 카드만 함께 낼 수 있어요.",
    "not-a-set": "같은 강아지끼리만 함께 낼 수 있어요.",
    "too-weak": "필드보다 센 묶음이어야 해요.",
    "must-lead": "필드가 비었을 때는 패스할 수 없어요.",
    "not-your-turn": "아직 내 차례가 아니에요.",
    "game-over": "이미 끝난 판이에요.",
    "no-code": "방 코드 여섯 글자를 넣어 주세요.",
    "bad-name": "이름은 20자까지이고, 제어 문자는 쓸 수 없어요.",
    "unknown-room": "그런 방은 없어요. 영문 여섯 자를 다시 확인해 주세요.",
    "room-expired": "만료되어 닫힌 방이에요. 새 방을 만들어 주세요.",
    "room-full": "방이 가득 찼어요. 다섯 명까지 들어갈 수 있어요.",
    "not-playing": "그 사람은 이미 이번 판을 마쳤어요.",
    "bad-token": "그 방에는 이제 내 자리가 없어요.",
    removed: "방장이 나를 방에서 뺐어요.",
    "too-many-guesses": "틀린 코드를 너무 많이 넣었어요. 잠시 뒤에 해 보세요.",
    "too-many-rooms": "지금은 방을 더 만들 수 없어요. 잠시 뒤에 해 보세요.",
    "too-many-connections": "접속한 사람이 너무 많아요. 잠시 뒤에 해 보세요.",
    "rate-limited": "너무 빨라요. 잠깐 쉬었다 눌러 주세요.",
    "not-host": "방장만 할 수 있어요.",
    "too-few-players": "두 명은 있어야 해요.",
    "storage-failed": "서버가 저장하지 못했어요. 다시 해 보세요.",
    unreachable: "서버에 연결할 수 없어요. 네트워크를 확인해 주세요.",
  },

  guide: {
    goal: "손패를 가장 먼저 비우면 이겨요. 단, 카드 자리는 한 번도 옮길 수 없어요.",
    strength: "오른쪽으로 갈수록 세요. 장수가 먼저, 숫자는 그다음!",
    how: "한 판의 흐름",
    steps: [
      "한 사람에 8장씩, 둘이 하면 11장씩 받아요. 누가 먼저 낼지는 무작위로 정해요.",
      "손패에서 이웃한 같은 강아지를 한 장 이상 누르고 ‘내기’를 눌러요. 이것이 묶음이에요.",
      "필드에 묶음이 있으면 그보다 센 것만 올릴 수 있어요. 아니면 ‘패스’하고 한 장을 받아요.",
      "내 묶음에 밀린 카드는 통째로 버리거나, 손패의 틈 한 곳에 통째로 끼워요.",
      "나머지가 연달아 패스하면 필드가 비고, 그 묶음의 주인이 마음대로 다시 내요.",
    ],
    rules: "규칙",
    ruleList: [
      ["카드 66장", "강아지 일곱 마리가 아홉 장씩, 여기에 산책 둘과 사료 하나가 섞여 있어요."],
      ["세기", "많이 낸 쪽이 이기고, 장수가 같으면 큰 개가 이겨요. 똑같은 묶음은 올릴 수 없어요."],
      ["산책", "필드에 무엇이 있든 혼자 낼 수 있어요. 필드는 버려지고 내가 이어서 내요."],
      ["사료", "산책처럼 내지만, 필드의 카드가 모두 내 손패 왼쪽 끝으로 들어와요."],
      [
        "패스",
        "받은 카드는 오른쪽 끝에 놓여요. 더미가 바닥나면 받지 않아요. 빈 필드에서는 패스할 수 없어요.",
      ],
      [
        "둘이 할 때",
        "더미 대신 저마다 공개된 먹이 두 장이 있어요. 패스할 때마다 내 것 하나를 골라 받고, 다 떨어지면 공짜로 패스해요.",
      ],
      [
        "순위",
        "손을 턴 차례대로 등수가 정해지고, 한 사람이 남으면 끝나요. 판을 도중에 끝내면 카드가 적은 쪽이 앞서고, 먼저 빠진 사람은 맨 뒤예요.",
      ],
    ],
    tips: "요령",
    tipList: [
      "3·5·3처럼 낀 카드부터 내세요. 양옆이 만나 묶음이 커져요.",
      "밀린 카드는 짝이 있을 때만 챙기세요. 몇 장이 늘든 한 번에 나가면 손해가 아니에요.",
      "남은 장수보다 ‘몇 번 내야 끝나는지’를 세어 보세요.",
      "산책은 끝내기 열쇠예요. 산책과 묶음 하나만 남으면 누구도 막지 못해요.",
    ],
    questions: "궁금한 점",
    answers: [
      [
        "닥스훈트가 세인트버나드를 이기기도 하나요?",
        "네, 머릿수가 많으면요. 두 마리는 어떤 한 마리보다도 세요.",
      ],
      [
        "정렬 버튼은 어디 있나요?",
        "없어요. 흩어진 짝을 어떻게 만나게 할지가 이 게임의 퍼즐이에요.",
      ],
      ["세 장이 붙어 있는데 두 장만 내도 되나요?", "돼요. 필요한 만큼만 고르세요."],
      [
        "한 번 패스하면 계속 쉬나요?",
        "아니요. 누군가 새 묶음을 올려 차례가 돌아오면 다시 낼 수 있어요.",
      ],
    ],
    keyboard: "키보드",
    keys: "← → 로 카드와 틈을 오가고 Space로 골라요. ↓ 는 버튼으로, ↑ 는 손패로 가고, Esc는 고른 것을 풀어요.",
  },
};

/** @import { Card, CardSet } from "gakgae" */

/** @type {Record<Card, string>} */
const BREEDS = {
  1: "Dachshund",
  2: "Corgi",
  3: "Beagle",
  4: "Jindo",
  5: "Dalmatian",
  6: "Malamute",
  7: "Saint Bernard",
  walk: "Walk",
  feed: "Feed",
};
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** @param {Card} face */
const card = (face) => (typeof face === "number" ? `${BREEDS[face]} ${face}` : BREEDS[face]);

/** @param {CardSet} dogs */
const set = ({ rank, count }) => `${COUNTS[count - 1]} ${rank}${count > 1 ? "s" : ""}`;

/** @param {number} count */
const cards = (count) => (count === 1 ? "1 card" : `${count} cards`);

/** @param {number} rank */
const place = (rank) => `${rank}${["st", "nd", "rd"][rank - 1] ?? "th"}`;

/** @type {typeof import("./ko.js").ko} */
export const en = {
  title: "Gakgae",
  tagline: "Gakgae: empty a hand you can never sort.",
  breeds: BREEDS,
  card,
  set,
  cards,
  player: (number) => `Player ${number}`,
  otherLanguage: "한국어",
  help: "How to play",
  menu: "Menu",
  close: "Close",
  cancel: "Cancel",
  home: "Home",

  mode: "Way to play",
  onePhone: "One phone",
  ownPhones: "Own phones",
  playerCount: "Players",
  people: (count) => `${count}`,
  names: "Names (optional)",
  nameOf: (number) => `Name of player ${number}`,
  start: "Start",

  myName: "Your name (optional)",
  createRoom: "Create a room",
  roomCode: "Room code",
  join: "Join",
  or: "or",
  connecting: "Connecting…",
  noServer: "Rooms need a server",
  getServer: "On one computer, run this in the game's source folder:",
  openServer: "Then open the address or QR code that it prints, on phones on the same Wi-Fi.",
  checkAgain: "Check again",

  lobby: "Lobby",
  invite: "Give your friends this code",
  qr: "QR code of the invitation link",
  copyLink: "Copy link",
  copied: "Invitation link copied.",
  copyByHand: "Press and hold the link to copy it.",
  localOnly: "This link works only on this computer. To invite phones, run the server with --host.",
  emptySeat: "Empty seat",
  host: "Host",
  you: "You",
  away: "Away",
  left: "Left",
  remove: "Remove",
  needPlayers: "One more player is enough.",
  waitForHost: "Waiting for the host.",
  leave: "Leave room",
  leaveAsk: "Leave the room? You cannot return to this seat.",
  reopen: "To the lobby",
  reconnecting: "Connection lost. Reconnecting…",
  sending: "Waiting for the server…",
  resuming: "Returning to your seat…",
  replaced: "This seat was opened in another window.",
  playHere: "Continue here",
  nowHost: "You are now the host.",

  hand: "Your hand",
  seats: "Players",
  pile: "Pile",
  reserve: "Reserve",
  reserveOf: (name) => `Reserve of ${name}`,
  discards: "Discards",
  field: "Field",
  emptyField: "Empty field",
  displaced: "Displaced",
  turn: "to play",
  place,
  rotate: "Turn sideways for more room",
  play: "Play",
  pass: "Pass",
  discard: "Discard",
  take: "Take",
  takeHere: "Put here",
  passWith: "Take it and pass",
  handOver: "OK",
  handCard: (face, position) => `${card(face)}, card ${position}`,
  gap: (before, after) =>
    before && after
      ? `Between ${card(before)} and ${card(after)}`
      : before
        ? "Far right"
        : "Far left",

  myTurn: "Your turn",
  turnOf: (name) => `${name} to play`,
  lead: "Lead any set",
  beat: (dogs) => `Beat ${set(dogs)}`,
  mustPass: "Nothing you hold beats the field",
  picked: (chosen) => `Ready to play ${chosen}`,
  walkHint: "Walk: clear the field and lead",
  feedHint: "Feed: take the field and lead",
  resolve: (dogs) => `Discard or take ${set(dogs)}?`,
  pickGap: "Tap the gap to put them in",
  pickReserve: "Pick a reserve card",
  drew: (face) => `You drew: ${card(face)}`,
  drewNothing: "Nothing is left to draw",
  turnDone: "Hand the phone on",
  waitAway: "Waiting for them to return",
  waitLeft: "They left. The host can stop the game",
  hasLeft: "They left, so play cannot go on",
  endHere: "End here",
  wentOut: (rank) => `You came ${place(rank)}!`,
  tooWeak: (dogs) => `Beat ${set(dogs)}: more cards, or a higher number.`,
  bubbles: { pass: "Pass", take: "Took", walk: "Walk!", feed: "Feed!" },

  handTo: "Hand the phone over",
  holding: cards,
  reveal: "Show my hand",
  since: "Since your last turn",
  firstTurn: "The cards are dealt. You lead.",
  midTurn: "Your turn goes on from where it was.",
  log: "Turns so far",
  emptyLog: "Nobody has played yet.",
  events: {
    play: (dogs) => `Played ${set(dogs)}.`,
    discard: (dogs) => `Discarded ${set(dogs)}.`,
    take: (dogs) => `Took ${set(dogs)}.`,
    walk: (dogs) => (dogs ? `Cleared ${set(dogs)} with a Walk.` : "Played a Walk."),
    feed: (dogs) => (dogs ? `Took ${set(dogs)} with the Feed.` : "Played the Feed."),
    pass: "Passed.",
    passDrawing: "Passed and drew a card.",
    passTaking: (face) => `Passed and took the ${card(face)}.`,
    clear: "Nobody beat the field, so it was cleared.",
    out: (rank) => `Went out ${place(rank)}!`,
    stop: "The game was stopped.",
  },

  stop: "Stop this game",
  stopAsk: "Stop here? Those still in are ranked by fewest cards.",
  wins: (name) => `${name} wins!`,
  noWinner: "That's it!",
  stopped: "Stopped early",
  cardsLeft: (count) => (count ? `${cards(count)} left` : "Out"),
  again: "Play again",

  notSaved: "This browser cannot save the game. A reload will lose it.",
  noWasm:
    "A game on one phone needs WebAssembly, which is off in this browser. Open the page in another browser, or turn off Lockdown Mode for it.",
  notResumed: "The saved game could not be read, so it was not resumed.",
  otherReason: "That cannot be done now. Try again.",
  reasons: {
    "nothing-picked": "First tap the cards to play.",
    "not-adjacent": "Only cards that lie side by side go together.",
    "not-a-set": "Only like dogs can be played together.",
    "too-weak": "A set must be stronger than the field.",
    "must-lead": "You cannot pass on an empty field.",
    "not-your-turn": "It is not your turn yet.",
    "game-over": "This game is over.",
    "no-code": "Enter the room's six letters.",
    "bad-name": "A name has up to 20 characters, and no control characters.",
    "unknown-room": "There is no such room. Check its six letters.",
    "room-expired": "That room has expired. Create a new one.",
    "room-full": "That room is full: five can play.",
    "room-started":
      "That room's game has already started. You can join once it is back in the lobby.",
    "bad-token": "You no longer have a seat in that room.",
    removed: "The host removed you from the room.",
    "too-many-guesses": "Too many wrong codes. Try again in a while.",
    "too-many-rooms": "No more rooms can be made now. Try again in a while.",
    "too-many-connections": "Too many people are connected. Try again in a while.",
    "rate-limited": "Too fast. Wait a moment.",
    "not-host": "Only the host can do that.",
    "too-few-players": "A game needs two players.",
    "storage-failed": "The server could not save that. Try again.",
    unreachable: "The server cannot be reached. Check your network.",
  },

  guide: {
    goal: "Be the first to empty your hand, without ever moving a card within it.",
    strength: "Stronger to the right: count first, number second.",
    how: "A game in short",
    steps: [
      "Everyone gets 8 cards, or 11 when two play. The first player is drawn at random.",
      "Tap one or more like dogs that lie side by side, then Play. That is a set.",
      "A set on the field can only be covered by a stronger one. Otherwise pass, and draw a card.",
      "Discard the set that you displaced, or put all of it into one gap of your hand.",
      "When everybody else passes in a row, the field is cleared and its owner leads anything.",
    ],
    rules: "Rules",
    ruleList: [
      ["66 cards", "Nine each of seven dogs, two Walks and one Feed."],
      [
        "Strength",
        "More cards win; between equal counts, the bigger dog. An equal set is not enough.",
      ],
      ["Walk", "Play it alone, on any field. The field is discarded and you lead."],
      ["Feed", "Like Walk, but the field's cards join the left end of your hand."],
      [
        "Passing",
        "The card joins the right end. An empty pile gives nothing. You cannot pass on an empty field.",
      ],
      [
        "Two players",
        "Each has two face-up reserve cards in place of the pile. A pass takes one of your own; after that, passing is free.",
      ],
      [
        "Places",
        "Players rank in the order that they go out, until one is left. In a stopped game, fewer cards rank higher.",
      ],
    ],
    tips: "Tips",
    tipList: [
      "From 3·5·3, play the 5: its neighbours meet and become a pair.",
      "Take displaced cards only to join their like. Cards that leave together cost no extra turn.",
      "Count the plays that you still need, rather than the cards.",
      "A Walk and one set cannot be stopped: keep it for the finish.",
    ],
    questions: "Questions",
    answers: [
      ["Can Dachshunds beat a Saint Bernard?", "Yes, by numbers. Two dogs beat any one."],
      [
        "Where is the sort button?",
        "There is none. Bringing scattered dogs together is the puzzle.",
      ],
      ["May I play two of three like dogs?", "Yes. Pick only as many as you want."],
      [
        "Am I out of the trick once I pass?",
        "No. If someone plays and the turn comes round, you may play.",
      ],
    ],
    keyboard: "Keyboard",
    keys: "← and → move among cards and gaps, and Space picks. ↓ goes to the buttons, ↑ to the hand, and Esc lets go.",
  },
};

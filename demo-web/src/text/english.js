/** @import { korean } from "./korean.js" */
import { ENGLISH } from "#board/words.js";

const SIDES = ENGLISH.sides;

/** @param {number} plies */
const moves = (plies) => `${plies} ${plies === 1 ? "move" : "moves"}`;

/** @type {typeof korean} */
export const english = {
  ...ENGLISH,
  name: "Janggi",
  documentTitle: "Janggi · Korean chess for two",
  tagline: "Korean chess for two, on one phone",
  promise: "No account · No install · Works offline",
  start: "Play together",
  resume: "Continue the game",
  lastGame: "Review the last game",
  help: "How to play",
  home: "Home",
  sound: "Sound",
  close: "Close",
  otherLanguage: "한국어",

  formationTitle: "Horses and elephants",
  formationNote: "Each order is read from its owner's left.",
  formations: {
    HEHE: "Left horse out",
    EHEH: "Right horse out",
    HEEH: "Both horses out",
    EHHE: "Both horses in",
  },
  chooses: { han: "Han chooses first", cho: "Then Cho chooses" },
  formationPreview: "As they will stand on the board",
  confirmFormations: "Start the game",

  coordinates: "latin",
  points: (points) => `${points} pts`,
  taken: "Captured",
  count: moves,
  turn: (side) => `${SIDES[side]} to move`,
  chooseOwn: (side) => `Choose one of ${SIDES[side]}'s pieces`,
  forcedPass: (side) => `${SIDES[side]} cannot move, and passes`,
  tooLong: "This game is too long to go on",
  loggedPass: "pass",
  loggedCheck: " +",

  tools: "Tools",
  undo: "Undo",
  pass: "Pass",
  newGame: "New game",
  resign: "Resign",
  confirmResign: "Confirm?",
  resignWarning: (side) => `Press again and ${SIDES[side]} loses`,
  faceToFace: "Flip Han",
  restore: "Restore game",
  lastResult: "Last game",

  wins: (side) => `${SIDES[side]} wins`,
  draw: "Draw",
  reasons: {
    "general-captured": "General captured",
    bikjang: "Bikjang",
    "no-moves": "Neither side can move",
  },
  resigned: (side) => `${SIDES[side]} resigned`,
  tally: "Today's score",
  record: (wins, losses, draws) => `${wins}W ${losses}L ${draws}D`,
  again: "Play again",
  share: "Share result",
  review: "Review",
  shareText: (result, plies) => `A game of Janggi, ${moves(plies)}: ${result}`,
  copied: "Copied. Paste it to a friend.",
  copyByHand: "Copy this text to send it",

  steps: "Moves",
  first: "To the start",
  back: "Previous move",
  forward: "Next move",
  last: "To the end",
  showResult: "Show result",
  openRecord: "Open file",
  save: (format) => `Save ${format}`,
  notSaved: "No file saved?",
  asText: "Show as text",
  recordText: "Send the record",
  recordTextHint: "Where the browser saves no file, copy or share this text.",
  copy: "Copy",
  shareRecord: "Share",
  pickGame: "Games",
  search: "Find a player or an event",
  noMatch: "No game matches.",
  more: "Show more",
  damagedMark: "damaged",

  noWasm:
    "Janggi needs WebAssembly, which is off in this browser. Open the page in another browser, or turn off Lockdown Mode for it.",
  damagedLink:
    "This link is damaged, so its game cannot be shown. Check that all of it was copied.",
  newerLink: "This link comes from a newer version. Reload the page and open it again.",
  damagedSave: "The saved game is damaged and could not be loaded.",
  cannotSave: "Nothing can be saved on this device. Closing the page will lose the game.",
  fileTooLarge: (megabytes) => `Files over ${megabytes} MB cannot be opened.`,
  unreadableFile: (cause) => `This file is not a Janggi record in GIB or PGN. (${cause})`,
  cannotOpen: "The file could not be opened.",
  otherGame: "This is a record of another game, not of Janggi.",
  damagedRecord: (plies, cause) => `This record is damaged after ${moves(plies)}. (${cause})`,
  cannotWrite: (cause) => `The game cannot be saved in this format. (${cause})`,
};

/** @import { korean } from "./korean.js" */
import { ENGLISH, moves } from "#viewer/words.js";

const SIDES = ENGLISH.sides;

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
  lastFile: "Back to the file",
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

  taken: "Captured",
  chooseOwn: (side) => `Choose one of ${SIDES[side]}'s pieces`,
  tooLong: "This game is too long to go on",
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
  restored: (next) => (next ? `Restored. Next one: ${moves(next)}.` : "Game restored."),
  begunElsewhere: "Another tab began this game.",

  tally: "Today's score",
  record: (wins, losses, draws) => `${wins}W ${losses}L ${draws}D`,
  again: "Play again",
  share: "Share result",
  review: "Review",
  shareText: (result, plies) => `A game of Janggi, ${moves(plies)}: ${result}`,
  copied: "Copied. Paste it to a friend.",
  copyByHand: "Copy this text to send it",

  savedInPart: (plies) =>
    `This record is damaged, so it is saved with only ${moves(plies)}. The later moves, their comments and the result are lost.`,
  savedWithoutText: "Text that could not be read is lost.",
  savedAsComments: "GIB keeps side lines only as comments.",
  showResult: "Show result",
  openRecord: "Open file",
  save: (format) => `Save ${format}`,
  saved: (name) => `Saved as ${name}.`,
  asText: "Show as text",
  recordText: "Send the record",
  recordTextHint: "Where the browser saves no file, copy or share this text.",
  copy: "Copy",
  shareRecord: "Share",
  search: "Find a player or an event",
  noMatch: "No game matches.",
  more: "Show more",
  onlyFaulty: "Only these",
  gamesFound: (found, all) => (found === all ? `${all} games` : `${found} of ${all} games`),
  previousGame: "Previous game",
  nextGame: "Next game",

  noWasm:
    "Janggi needs WebAssembly, which is off in this browser. Open the page in another browser, or turn off Lockdown Mode for it.",
  damagedLink:
    "This link is damaged, so its game cannot be shown. Check that all of it was copied.",
  newerLink: "This link comes from a newer version. Reload the page and open it again.",
  damagedSave: "The saved game is damaged and could not be loaded.",
  cannotSave: "Nothing can be saved on this device. Closing the page will lose the game.",
  fileTooLarge: (megabytes) => `Files over ${megabytes} MB cannot be opened.`,
  cannotOpen: "The file could not be opened.",
  fileGone: "This device did not keep the file that you were reading. Open it again.",
  cannotWrite: (cause) => `The game cannot be saved in this format. (${cause})`,
};

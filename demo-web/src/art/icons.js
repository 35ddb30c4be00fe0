import { ICONS, icon as iconOf } from "#viewer/controls.js";

const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";

const STROKES = {
  ...ICONS,
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-5h3v5H18V9.5",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.2-1.5 2M12 16.8v.1",
  sound: `${SPEAKER}M15.5 9a4 4 0 010 6M18 6.5a8 8 0 010 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 010 10H11",
  pass: "M9 5v14M15 5v14",
  fresh: "M8.3 3h7.4L21 8.3v7.4L15.7 21H8.3L3 15.7V8.3zM12 8v8M8 12h8",
  resign: "M6 21V4c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  close: "M6 6l12 12M18 6L6 18",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  open: "M3 19V5h6l2 3h10v11z",
  save: "M12 3v12m-4-4l4 4 4-4M5 20h14",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
};

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export const icon = (name) => iconOf(STROKES[name]);

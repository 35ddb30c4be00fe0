// The oldest browsers that the pages and the npm packages run in. docs/page.md states the same.

/** By their names in MDN's compatibility data. */
export const OLDEST = {
  safari: "15.4",
  safari_ios: "15.4",
  chrome: "100",
  chrome_android: "100",
  samsunginternet_android: "19",
  firefox: "115",
};

/** esbuild does not know Samsung Internet, whose version 19 is Chromium 102. */
export const ESBUILD_TARGETS = [
  `safari${OLDEST.safari}`,
  `ios${OLDEST.safari_ios}`,
  `chrome${OLDEST.chrome}`,
  `firefox${OLDEST.firefox}`,
];

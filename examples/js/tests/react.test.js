import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { inProject, openPage, pageOf, run, write } from "./project.js";

const bundle = (contents, options) =>
  build({
    stdin: { contents, resolveDir: inProject(), loader: "jsx" },
    nodePaths: [path.join(process.env.REPOSITORY, "node_modules")],
    jsx: "automatic",
    bundle: true,
    ...options,
  });

test("React keeps a list of the moves that are played on the board", async () => {
  const app = `
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { Board } from "./react/board.jsx";
    createRoot(document.querySelector("main")).render(<StrictMode><Board /></StrictMode>);`;
  await bundle(app, { outfile: inProject("react/main.js") });
  write("react/index.html", pageOf('<main></main><script src="main.js"></script>'));
  const page = await openPage("react/index.html");
  for (const square of ["b1", "c3", "a7", "b7"]) await page.click(`[data-square=${square}]`);
  await page.getByText("41병42").waitFor();
  assert.deepEqual(await page.locator("li").allTextContents(), ["02마83", "41병42"]);
});

test("the same component renders on a server", async () => {
  const app = `
    import { renderToString } from "react-dom/server";
    import { Board } from "./react/board.jsx";
    console.log(renderToString(<Board />));`;
  await bundle(app, { outfile: inProject("react/server.cjs"), platform: "node" });
  assert.equal(await run("node", "react/server.cjs"), "<janggi-board></janggi-board><ol></ol>");
});

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { inProject, link, openPage, pageOf, run, write } from "./project.js";

const TOOLS = path.join(process.env.REPOSITORY, "node_modules");
for (const name of ["react", "react-dom", "@types/react"]) link(TOOLS, name);

const bundle = (contents, options) =>
  build({
    stdin: { contents, resolveDir: inProject(), loader: "jsx" },
    jsx: "automatic",
    tsconfigRaw: {},
    bundle: true,
    ...options,
  });

const APP = `
  import { JanggiBoard } from "janggi/react";
  import { StrictMode } from "react";
  import { Board } from "./react/board.jsx";
  const app = (
    <StrictMode>
      <Board />
      <JanggiBoard id="second" fen="4k4/9/9/9/9/9/9/9/9/3K5" faceToFace style={{ width: 90 }}
        marks={[{ square: "a1" }]} ref={(element) => void (globalThis.second = element)} />
    </StrictMode>
  );`;

async function play(html, start) {
  const imports = `import { createRoot, hydrateRoot } from "react-dom/client";
    const main = document.querySelector("main");
    console.error = (globalThis.errors = []).push.bind(errors);
    addEventListener("error", console.error);`;
  await bundle(APP + imports + start, { outfile: inProject("react/main.js") });
  write("react/index.html", pageOf(`<main>${html}</main><script src="main.js"></script>`));
  const page = await openPage("react/index.html");
  await page.locator("[data-piece=cho-horse]").first().waitFor();
  for (const square of ["b1", "c3", "a7", "b7"]) await page.click(`[data-square=${square}]`);
  await page.getByText("41병42").waitFor();
  assert.deepEqual(await page.locator("li").allTextContents(), ["02마83", "41병42"]);
  const second = await page.evaluate("[second.faceToFace, second.marks, second.offsetWidth]");
  assert.deepEqual(second, [true, [{ square: "a1" }], 90]);
  assert.deepEqual(await page.evaluate("errors"), []);
}

test("React keeps a list of the moves that are played on the board", () =>
  play("", "createRoot(main).render(app)"));

test("the same component plays after it is rendered on a server and hydrated", async () => {
  const server = `import { renderToString } from "react-dom/server"; console.log(renderToString(app));`;
  await bundle(APP + server, { outfile: inProject("react/server.cjs"), platform: "node" });
  const html = await run("node", "react/server.cjs");
  assert.match(html, /^<janggi-board><\/janggi-board><ol><\/ol><janggi-board id="second" fen="4k4/);
  await play(html, "hydrateRoot(main, app)");
});

test("TypeScript takes every prop on the component and on the tag, and no wrong one", async () => {
  const uses = ["JanggiBoard", "janggi-board"].map(
    (tag) => `
    <${tag} ref={ref} key="a" style={{ width: 300 }} className="a" game={new Game()} movable="cho"
      arrows={[{ from: "a1", to: "a2" }]} marks={[{ square: "e2", color: "red" }]} showMoves view-only
      onbeforemove={(event) => event.detail.captured && event.preventDefault()}
      ondrop={({ detail, currentTarget }) => [detail.from.length, currentTarget.update()]} />;
    // @ts-expect-error
    <${tag} movable="white" />;
    // @ts-expect-error
    <${tag} onmove={({ detail }) => detail.square} />;`,
  );
  write(
    "react/props.tsx",
    `import { Game } from "janggi";
    import "janggi/board.css";
    import { JanggiBoard, type JanggiBoardElement } from "janggi/react";
    import { createRef } from "react";
    const ref = createRef<JanggiBoardElement>();${uses.join("")}
    <janggi-record src="a.gib" game="2" ply={12} onstep={({ detail }) => detail.path.length} />;`,
  );
  const options =
    "--strict --noEmit --module nodenext --jsx react-jsx --noUncheckedSideEffectImports";
  await run(
    "node",
    path.join(TOOLS, "typescript/bin/tsc"),
    ...options.split(" "),
    "react/props.tsx",
  );
});

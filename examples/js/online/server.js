// One game between two browsers: node online/server.js [PORT] prints a link for each player.

import { Game } from "janggi";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url));
const files = new Map([
  ["/", read("index.html")],
  ["/janggi.min.js", read("../node_modules/janggi/janggi.min.js")],
  ["/board.min.js", read("../node_modules/janggi/board.min.js")],
]);

const game = new Game({ rules: "traditional" });
/** Whoever knows a seat's secret plays its side. Anybody else watches. */
const seats = new Map(["cho", "han"].map((side) => [String(randomUUID()), side]));
/** @type {Set<() => void>} Each sends the whole game to one browser. */
const senders = new Set();

/**
 * @param {string} side
 * @param {URLSearchParams} query
 * @returns {number} The reply's status.
 */
function play(side, query) {
  const move = query.get("move") ?? "";
  const isDue = side === game.turn() && query.get("ply") === String(game.ply());
  if (!isDue || !game.isLegal(move)) return 409;
  game.play(move);
  return 204;
}

const server = createServer((request, response) => {
  const [path, search] = (request.url ?? "").split("?");
  const query = new URLSearchParams(search);
  const side = seats.get(query.get("seat") ?? "") ?? "none";
  if (path === "/events") {
    const send = () => response.write(`data: ${JSON.stringify({ side, save: game })}\n\n`);
    response.writeHead(200, { "Content-Type": "text/event-stream" });
    response.on("close", () => senders.delete(send));
    senders.add(send);
    send();
  } else if (path === "/move" && request.method === "POST") {
    response.writeHead(play(side, query)).end();
    // After a refusal, this takes the move back on the board that made it.
    for (const send of senders) send();
  } else {
    const type = path === "/" ? "text/html" : "text/javascript";
    response.writeHead(files.has(path) ? 200 : 404, { "Content-Type": type }).end(files.get(path));
  }
});

server.listen(Number(process.argv[2] ?? 8080), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  for (const [seat, side] of seats) console.log(`${side} http://127.0.0.1:${port}/?seat=${seat}`);
});

// The package's replay, laid out on the table: of the players' own game, a link's, or a file's.

/** @import { Game } from "janggi" */
/** @import { Shown } from "#viewer/replay.js" */
/** @import { App, Screen } from "../app.js" */
/** @import { Collection } from "./collection.js" */
/** @import { Place } from "./place.js" */
import { gameToRecord } from "janggi";
import { factLine, faultBox, playersOf } from "#viewer/facts.js";
import { Reading } from "#viewer/reading.js";
import { Replay } from "#viewer/replay.js";
import { playClick } from "../device/sound.js";
import { fill, set, write } from "../elements.js";
import { words } from "../text/language.js";
import { drawBar } from "../view/bar.js";
import { heading, leadButton, tools } from "./controls.js";
import { keepPlace, placeIn, returnTo } from "./place.js";

/**
 * A file's open game, or a game that was played. `own` marks the one on this device.
 * @typedef {{ collection: Collection } | { game: Game, own?: true }} Source
 */

/**
 * @param {App} app
 * @param {Source} source
 * @param {Place} [place] Where the reader was before.
 * @returns {Screen}
 */
export function replayScreen(app, source, place = {}) {
  const { table } = app;
  const collection = "collection" in source ? source.collection : null;
  const own = "own" in source;
  const reading =
    "game" in source
      ? new Reading(gameToRecord(source.game), source.game)
      : new Reading(source.collection.records[source.collection.index]);
  const { record, played } = reading;
  // A record is read from its start. A game that was just played or shared opens on its result.
  returnTo(reading, { ply: played?.ply(), ...place });

  /** @param {Shown} shown */
  function onShow({ game, snapshot, count, status, mover, from }) {
    table.draw(snapshot, game.history(), playersOf(record), mover);
    write(table.count, count);
    table.say(status);
    const { lastMove } = snapshot;
    if (reading.node.parent === from && lastMove?.to) playClick(lastMove.captured !== null);
    const here = placeIn(reading);
    collection?.places.set(collection.index, here);
    keepPlace(collection?.place() ?? { ...(own ? { own } : { link: location.hash }), ...here });
  }

  return (signal) => {
    const text = words();
    const replay = new Replay(reading, {
      board: table.board,
      words: text,
      onShow,
      warnings: faultBox(text, record),
      facts: collection && factLine(text, record),
    });
    const lead = leadButton(app, own);
    app.follow = () => {
      drawBar(app, false);
      lead.draw();
    };
    addEventListener("keydown", (event) => replay.onKey(event), { signal });
    set(app.element, { "data-annotated": reading.annotated });
    fill(table.heading, ...(collection ? heading(app, record, collection) : []));
    fill(table.offer, replay.detour);
    fill(table.study, replay.list.element, replay.speech);
    fill(table.controls, replay.stepper, tools(app, record, lead.element));
    replay.start();
  };
}

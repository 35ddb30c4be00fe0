// recordTag. types/records.d.ts documents it.

import { wrongType } from "../errors.js";
import { send } from "./engine.js";
import { packTags, packText } from "./pack.js";
import { list, receive, text } from "./wire.js";

/** @import { RecordInput } from "../../types/records.js" */

/**
 * @param {Pick<RecordInput, "tags">} record
 * @param {string} name
 */
export function recordTag(record, name) {
  if (typeof record !== "object" || record === null || Array.isArray(record)) {
    throw wrongType("a record", "an object with tags", record);
  }
  receive(send(packText(packTags([], record.tags), name, "a tag's name")).record_tag());
  return list(text)[0] ?? null;
}

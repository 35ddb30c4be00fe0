// The CP949 table, made from the host's decoder so that the download need not carry it.

const LEADS = 126;
const TRAILS = 190;

/**
 * The UTF-16 unit of each pair of bytes from 81 41, or 0; or null where the host has no decoder.
 *
 * Node's decoder knows only KS X 1001, so nothing more is asked of any host. CP949's other 8,822
 * syllables are those that KS X 1001 lacks, in Unicode's order.
 */
export function cp949Table() {
  const table = new Uint16Array(LEADS * TRAILS);
  /** @type {(lead: number, trail: number) => number} */
  const place = (lead, trail) => (lead - 0x81) * TRAILS + trail - 0x41;

  // Rows C9 and FE are for users' own characters. A line end after each pair keeps a failure short.
  /** @type {number[]} */
  const pairs = [];
  for (let lead = 0xa1; lead < 0xfe; lead++) {
    for (let trail = 0xa1; trail < 0xff && lead !== 0xc9; trail++) pairs.push(lead, trail, 10);
  }
  let decoded;
  try {
    decoded = new TextDecoder("euc-kr").decode(Uint8Array.from(pairs)).split("\n");
  } catch {
    return null;
  }
  decoded.forEach((text, index) => {
    if (text.length !== 1 || text === "\ufffd") return;
    table[place(pairs[3 * index], pairs[3 * index + 1])] = text.charCodeAt(0);
  });
  // The euro and registered signs, which came later than some decoders' tables.
  table.set([0x20ac, 0xae], place(0xa2, 0xe6));

  const known = new Set(table);
  let syllable = 0xac00;
  for (let lead = 0x81; lead <= 0xc6; lead++) {
    for (let trail = 0x41; trail < (lead < 0xa1 ? 0xff : 0xa1); trail++) {
      if ((trail > 0x5a && trail < 0x61) || (trail > 0x7a && trail < 0x81)) continue;
      while (known.has(syllable)) syllable++;
      if (syllable <= 0xd7a3) table[place(lead, trail)] = syllable++;
    }
  }
  return table;
}

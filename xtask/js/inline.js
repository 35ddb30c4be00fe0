// Puts a wasm module inside JavaScript, so that no host needs a loader, a plugin or a request.
// Each function returns the source of `bytes()`, which gives the module back.

/**
 * The quickest to decode.
 * @param {Uint8Array} wasm
 */
export function asBase64(wasm) {
  return `
    function bytes() {
      const text = "${Buffer.from(wasm).toString("base64")}";
      if (globalThis.Buffer) return globalThis.Buffer.from(text, "base64");
      const binary = atob(text);
      const wasm = new Uint8Array(binary.length);
      for (let i = 0; i < wasm.length; i++) wasm[i] = binary.charCodeAt(i);
      return wasm;
    }`;
}

/**
 * The smallest to download. Base64 hides repeats from gzip, and costs a third more than the wasm
 * itself. Here each of the 91 commonest bytes is always one character, and any other always two.
 * @param {Uint8Array} wasm
 * @param {Uint8Array} [whole] What it is a part of. Parts with one code gzip better together.
 */
export function asLetters(wasm, whole = wasm) {
  const counts = new Array(256).fill(0);
  for (const byte of whole) counts[byte]++;
  const order = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  /** @type {string[]} */
  const codes = [];
  order.forEach((byte, rank) => {
    // From # to ~ without <, which could end a script tag; after a space or ! for a rarer byte.
    const letter = String.fromCharCode(35 + (rank % 91) + Number(rank % 91 >= 25));
    codes[byte] = ["", " ", "!"][Math.floor(rank / 91)] + letter;
  });
  return `
    function bytes() {
      const order = atob("${Buffer.from(order).toString("base64")}");
      const text = ${JSON.stringify(Array.from(wasm, (byte) => codes[byte]).join(""))};
      const wasm = new Uint8Array(${wasm.length});
      for (let at = 0, to = 0; to < ${wasm.length}; to++) {
        let code = text.charCodeAt(at++);
        let rank = -35;
        if (code < 35) {
          rank += (code - 31) * 91;
          code = text.charCodeAt(at++);
        }
        wasm[to] = order.charCodeAt(rank + code - (code > 60 ? 1 : 0));
      }
      return wasm;
    }`;
}

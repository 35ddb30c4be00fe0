// Starts the single file, which holds the page's script compressed: no server does that for it.

import { decompress } from "fzstd";

const packed = atob(document.querySelector("#packed")?.textContent ?? "");
const bytes = new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at));
const script = document.createElement("script");
script.textContent = new TextDecoder().decode(decompress(bytes));
document.head.append(script);

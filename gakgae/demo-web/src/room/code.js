// Finds a room's code in whatever was pasted. The server's `Code::find` does the same, and
// tests/cases/codes.json holds the two together.

const LETTER = "[CDFHJKLMPQRSTWXY]";
const [WHOLE, SPACED] = [`${LETTER}{6}`, `(?:${LETTER}[ \\t.\\u2010-\\u2015-]*){5}${LETTER}`];
/** The likeliest first, because a word such as "rhythm" is made of the same letters. */
const FORMS = [
  RegExp(`room=(${WHOLE})\\b`, "i"),
  ...["", "i"].flatMap((flags) => [WHOLE, SPACED].map((form) => RegExp(`\\b(${form})\\b`, flags))),
];

/** @param {string} pasted @returns {string} The code in capitals, or "" if there is none. */
export function codeIn(pasted) {
  const plain = pasted.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  const found = FORMS.map((form) => form.exec(plain)?.[1]).find(Boolean) ?? "";
  return found.replace(/\W/g, "").toUpperCase();
}

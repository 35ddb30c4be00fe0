const key = (name) => `[data-key="${name}"]`;

/** The selectors of the controls that make one of the library's actions, in order. */
export function tapsFor(action, view) {
  const { type, index, start = index, count = 1 } = action;
  if (type === "play" || type === "special") {
    const cards = Array.from({ length: count }, (_, step) => `[data-hand-index="${start + step}"]`);
    return [...cards, key("play")];
  }
  if (type === "take") return [key("take"), `[data-gap="${action.at}"]`, key("takeHere")];
  if (type === "pass" && view.reserves[view.seat].length > 1)
    return [key("pass"), `[data-reserve="${action.reserve}"]`, key("passWith")];
  return [key(type)];
}

import { openPage } from "./project.js";
import { testInput } from "./input.js";

const TOUCHES = { down: "touchStart", move: "touchMove", up: "touchEnd" };

async function open() {
  const page = await openPage("board.html", { hasTouch: true });
  await page.locator("[data-piece]").first().waitFor();
  const session = await page.context().newCDPSession(page);
  const fingers = new Map();
  return {
    evaluate: (source) => page.evaluate(source),
    async mouse({ type, x, y, button }) {
      if (type !== "up") await page.mouse.move(x, y);
      if (type !== "move") await page.mouse[type]({ button: button ? "right" : "left" });
    },
    touch({ type, ...finger }) {
      if (type === "up") fingers.delete(finger.id);
      else fingers.set(finger.id, finger);
      const touchPoints = type === "up" ? [finger] : [...fingers.values()];
      return session.send("Input.dispatchTouchEvent", { type: TOUCHES[type], touchPoints });
    },
  };
}

let tab;
testInput(() => (tab ??= open()));

import type { HTMLAttributes } from "svelte/elements";
import type { Listeners, Tags } from "./tags.js";

export * from "janggi/board";

type Props<Tag extends keyof Tags> = Tags[Tag]["props"] &
  Listeners<Tag> &
  Omit<HTMLAttributes<Tags[Tag]["element"]>, keyof Listeners<Tag>>;

declare module "svelte/elements" {
  interface SvelteHTMLElements {
    "janggi-board": Props<"janggi-board">;
    "janggi-record": Props<"janggi-record">;
  }
}

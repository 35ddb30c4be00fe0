import type { HTMLAttributes, PublicProps } from "vue";
import type { Tags } from "./tags.js";

export * from "janggi/board";

/** Vue calls the listener of `@move` by the name `onMove`. */
type Listeners<Events> = {
  [Type in keyof Events & string as `on${Capitalize<Type>}`]?: (event: Events[Type]) => unknown;
};

/** An element, as Vue's checker expects a component to look. */
type Component<
  Tag extends keyof Tags,
  On = Listeners<Tags[Tag]["events"]>,
> = new () => Tags[Tag]["element"] & {
  $props: Tags[Tag]["props"] & On & Omit<HTMLAttributes, keyof On> & PublicProps;
};

declare module "vue" {
  interface GlobalComponents {
    "janggi-board": Component<"janggi-board">;
    "janggi-record": Component<"janggi-record">;
  }
}

import type { DetailedHTMLProps, HTMLAttributes, ReactElement } from "react";
import type { Listeners, Tags } from "./tags.js";

type Props<Tag extends keyof Tags, Element = Tags[Tag]["element"]> = Tags[Tag]["props"] &
  Listeners<Tag> &
  DetailedHTMLProps<HTMLAttributes<Element>, Element>;

/** What a `ref` holds. */
export type JanggiBoardElement = Tags["janggi-board"]["element"];

export type JanggiBoardProps = Props<"janggi-board">;

/** `<janggi-board>` for React 19. Unlike the bare tag, it also works after server rendering. */
export function JanggiBoard(props: JanggiBoardProps): ReactElement;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "janggi-board": Props<"janggi-board">;
      "janggi-record": Props<"janggi-record">;
    }
  }
}

export {};

// What a template may give each tag, in any framework.

import type { BoardEventMap, BoardProperties, JanggiBoard } from "janggi/board";
import type { JanggiRecord, RecordEventMap } from "janggi/viewer";

type Optional<Props> = { [Name in keyof Props]?: Props[Name] | undefined };

export interface Tags {
  "janggi-board": {
    element: JanggiBoard;
    events: BoardEventMap;
    props: Optional<
      BoardProperties & Record<"view-only" | "face-to-face" | "show-moves", boolean | "">
    >;
  };
  "janggi-record": {
    element: JanggiRecord;
    events: RecordEventMap;
    props: Optional<
      Pick<JanggiRecord, "src" | "encoding" | "path" | "orientation" | "coordinates"> & {
        game: number | `${number}` | null;
        ply: number | `${number}` | "last" | null;
      }
    >;
  };
}

/** A listener for each event, under a name such as `onmove`. */
export type Listeners<Tag extends keyof Tags, Events = Tags[Tag]["events"]> = Optional<{
  [Type in keyof Events & string as `on${Type}`]: (
    event: Events[Type] & { currentTarget: Tags[Tag]["element"] },
  ) => unknown;
}>;

import type { BoardEventMap, JanggiBoard } from "janggi/board";

type Listeners = { [Type in keyof BoardEventMap as `on${Type}`]: (e: BoardEventMap[Type]) => void };
type Properties = Pick<JanggiBoard, "game" | "fen" | "orientation" | "coordinates" | "viewOnly">;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "janggi-board": Partial<Properties & Listeners>;
    }
  }
}

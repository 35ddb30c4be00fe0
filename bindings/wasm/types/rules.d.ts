/** The last four are Fairy-Stockfish's names for `points`, `traditional`, `modern` and `casual`. */
export type Preset =
  | "friendly"
  | "free"
  | "points"
  | "traditional"
  | "modern"
  | "casual"
  | "association"
  | "kakao"
  | "janggi"
  | "janggitraditional"
  | "janggimodern"
  | "janggicasual";

/** The settings behind every rule set. A number is off when it is `null`. */
export interface Settings {
  /** Where check is only announced, a general left exposed can be taken. */
  check: "announced" | "enforced";
  /** When generals that face each other on an open file are in bikjang. */
  bikjang: "off" | "always" | "association" | "after-capture";
  /** What decides bikjang, two passes, repetition and the limits. With points, Han adds 1.5. */
  tieBreak: "draw" | "points";
  /** Whether two passes in a row end the game. */
  twoPasses: boolean;
  /** Whether the game passes for a side that has no board move. Not with enforced check. */
  forcedPass: boolean;
  /** The occurrence of a position, from 2 to 100, that allows a claim. */
  repetition: number | null;
  /** What happens to a side that repeats by giving check on every move. It needs `repetition`. */
  perpetualCheck: "off" | "loses" | "loses-unless-under-30";
  /** Whether a side loses by shuttling one piece to the same point for the third time. */
  moveRepetition: boolean;
  /** The plies without a capture that allow a claim, counted on from the FEN's clock. */
  quietPlyLimit: number | null;
  /** The length of game that allows a claim, after a ply that neither captures nor checks. */
  totalPlyLimit: number | null;
  /** A side with this many points or fewer, Han's 1.5 counted, allows a claim after such a ply. */
  lowPoints: number | null;
  /** Whether repetitions and limits wait for `claim()`. */
  claims: "on-claim" | "automatic";
}

/** A preset, or a preset (`"friendly"` unless named) with some of its settings changed. */
export type Rules = Preset | ({ preset?: Preset } & Partial<Settings>);

/** A dog's number: 1 is the Dachshund, 7 the Saint Bernard. */
export type Rank = 1 | 2 | 3 | 4 | 5 | 6 | 7;

/** A card that is played alone, on any field. */
export type Special = "walk" | "feed";

/** One of the deck's 66 cards: nine of each dog, two Walks and one Feed. */
export type Card = Rank | Special;

/** Whether play goes on for every place, or ends when the first hand is empty. */
export type Finish = "all-places" | "first-out";

/** `act`: play or pass. `resolve`: discard or take the displaced set. */
export type Phase = "act" | "resolve" | "over";

/** Like dogs played together. More cards are stronger; the rank decides between equal counts. */
export interface CardSet {
  rank: Rank;
  count: number;
}

/** The set to beat, and the seat that played it. */
export interface Field {
  set: CardSet;
  owner: number;
}

export interface GameOptions {
  /** From 2 to 5. */
  players: number;
  /** All 66 cards in dealing order. Excludes `seed`. */
  deck?: readonly Card[] | undefined;
  /** 64 hex digits, which deal the same in every language and release. Default: from `crypto`. */
  seed?: string | undefined;
  /** The seat that leads. Default: 0. */
  firstSeat?: number | undefined;
  /** Default: `"all-places"`. */
  finish?: Finish | undefined;
}

/** Indexes count from 0 at the left of the hand. */
export type Action =
  /** Play `count` adjacent like dogs, the leftmost at `start`. */
  | { type: "play"; start: number; count: number }
  /** Discard the displaced set. */
  | { type: "discard" }
  /** Insert the displaced set before index `at`, which may equal the hand's length. */
  | { type: "take"; at: number }
  /** Play the Walk or Feed at `index`. */
  | { type: "special"; index: number }
  /** Pass. `reserve` picks one's own face-up card: required while one is left, refused otherwise. */
  | { type: "pass"; reserve?: number | undefined };

/**
 * Something that the whole table saw. No event holds a hand index or a card of the pile.
 * Later releases may add types and fields: skip those that you do not know.
 */
export type GameEvent =
  /** A set went to the field, pushing out `displaced`. */
  | { type: "play"; seat: number; set: CardSet; displaced: CardSet | null }
  /** The displaced set was discarded: by choice, on going out, or by a withdrawal or a stop. */
  | { type: "discard"; seat: number; set: CardSet }
  /** The displaced set went into the seat's hand. */
  | { type: "take"; seat: number; set: CardSet }
  /** A Walk discarded `set`, the field's cards. */
  | { type: "walk"; seat: number; set: CardSet | null }
  /** A Feed put `set`, the field's cards, at the left of the seat's hand. */
  | { type: "feed"; seat: number; set: CardSet | null }
  /** A pass. If it `drew`, the card is at the right of the hand; `card` names it if it lay face up. */
  | { type: "pass"; seat: number; drew: boolean; card: Card | null }
  /** Everybody else passed, so the set that `seat` played was discarded. */
  | { type: "clear"; seat: number; set: CardSet }
  /** The seat's hand is empty. */
  | { type: "out"; seat: number; place: number }
  /** The seat was withdrawn, and its hand set aside unseen. */
  | { type: "withdraw"; seat: number; place: number }
  /** The game was stopped. */
  | { type: "stop" };

/** All that one seat may know, as plain data that is safe to send to that player. */
export interface View {
  /** Whose view this is. */
  seat: number;
  players: number;
  finish: Finish;
  phase: Phase;
  /** The seat to act, or null once over. */
  turn: number | null;
  /** This seat's cards, from the left. */
  hand: Card[];
  /** Empty unless it is this seat's turn. See {@link Game.legalActions}. */
  legalActions: Action[];
  /** Indexed by seat. */
  handSizes: number[];
  /** The face-up cards, indexed by seat. All are empty unless two play. */
  reserves: Card[][];
  field: Field | null;
  /** The set to discard or take, in phase `resolve`. */
  displaced: CardSet | null;
  /** Always 0 when two play. */
  pileSize: number;
  /** Oldest first. */
  discards: Card[];
  /** Passes in a row since the last play. */
  passes: number;
  /** The seats that went out, in order. */
  finished: number[];
  /** The seats that were withdrawn, in order. They hold no cards. Absent while there are none. */
  withdrawn?: number[];
  /** See {@link Game.standings}. */
  standings: number[] | null;
  /** See {@link Game.winner}. */
  winner: number | null;
  stopped: boolean;
  /** Everything since the deal, oldest first. */
  events: GameEvent[];
}

/** A whole game with every secret in it: never for a player's eyes. It loads in Rust and C too. */
export interface SavedGame {
  format: "gakgae";
  version: 2;
  players: number;
  firstSeat: number;
  finish: Finish;
  deck: Card[];
  actions: Action[];
  withdrawals: Withdrawal[];
  stopped: boolean;
}

/** A seat that was withdrawn after this many of a save's actions. */
export interface Withdrawal {
  seat: number;
  after: number;
}

/** Later releases may add codes. */
export type ErrorCode =
  | "invalid-argument"
  | "invalid-save"
  | "game-over"
  | "not-your-turn"
  | "wrong-phase"
  | "out-of-range"
  | "not-a-set"
  | "too-weak"
  | "not-special"
  | "must-lead"
  | "bad-reserve-choice";

/** What a refused call throws, having changed nothing. Tell it by `code`; it is a type, not a class. */
export interface GakgaeError extends Error {
  name: "GakgaeError";
  code: ErrorCode;
}

/** One game, from the deal to the places. It needs no init call and no freeing. */
export class Game {
  /** Deals. Throws `invalid-argument`. */
  constructor(options: GameOptions);
  /** Loads what {@link Game.toJSON} gave, or its JSON text, checking every action. Throws `invalid-save`. */
  static fromJSON(saved: unknown): Game;
  /** The number of seats. */
  players(): number;
  /** The seat to act, or null once over. */
  turn(): number | null;
  /**
   * What the seat to act may do; empty only once over. A play is listed once for each run and
   * count, at the run's leftmost start, though {@link Game.apply} accepts every start.
   */
  legalActions(): Action[];
  /** Acts for the seat whose turn it is, which is checked if given. Returns what the table saw. */
  apply(action: Action, seat?: number): GameEvent[];
  /** Only what that seat may know. */
  view(seat: number): View;
  /**
   * Takes a seat out of the game, on anybody's turn, so that the others can finish. The seat takes
   * the last place that is still free, and its hand is set aside unseen. If only one player is left,
   * the game is over. Returns what the table saw. Throws `game-over`, or `invalid-argument` for a
   * seat that is already out or withdrawn.
   */
  withdraw(seat: number): GameEvent[];
  /** Ends the game early; those still in rank by fewest cards. Throws `game-over`. */
  stop(): void;
  /** Null until over; then places, indexed by seat: `[2, 3, 1]` is a win for seat 2. Ties share. */
  standings(): number[] | null;
  /** The first seat to go out, or null while nobody has. */
  winner(): number | null;
  /** An independent copy. */
  clone(): Game;
  /** The whole game, secrets included. */
  toJSON(): SavedGame;
}

/**
 * Compiles the wasm in the background. Most hosts never need it, but the main thread of Chromium
 * before 115 compiles in no other way: there, await this before any other call.
 */
export function ready(): Promise<void>;

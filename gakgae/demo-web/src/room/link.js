// One WebSocket that notices when it has died. A phone that sleeps or changes network is often
// never told, so silence after a ping counts as a close.

const PING_EVERY_MS = 5000;
const SILENCE_MS = 10_000;

const RETRY_MS = { first: 250, longest: 4000 };

/** The codes with which the server says that a seat is no more. */
export const SEAT_IS_GONE = ["left", "removed", "room-expired", "unknown-room", "bad-token"];
/** A right token always resumes, so these answers to `resume` mean that the stored seat is not one. */
export const NOT_A_SEAT = ["too-many-guesses", "bad-message"];

/** The jitter keeps a restarted server from meeting all its clients at once. @param {number} failures */
export const retryDelay = (failures) =>
  Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** failures) * (0.5 + Math.random() / 2);

export class Link {
  #socket;
  #heartbeat;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;
  #lost;

  /**
   * @param {string | null} code
   * @param {object} greeting Sent as soon as the socket opens.
   * @param {{ message: (message: any) => void, lost: () => void }} handlers
   */
  constructor(code, greeting, { message, lost }) {
    const address = new URL("v1/ws", location.href);
    address.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    if (code) address.searchParams.set("room", code);
    this.#lost = () => {
      this.close();
      lost();
    };
    this.#socket = new WebSocket(address);
    this.#socket.onopen = () => this.send(greeting);
    this.#socket.onclose = this.#lost;
    this.#socket.onmessage = ({ data }) => {
      clearTimeout(this.#deadline);
      this.#deadline = undefined;
      message(JSON.parse(data));
    };
    this.#heartbeat = setInterval(() => this.ping(), PING_EVERY_MS);
    this.ping();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  ping() {
    this.send({ type: "ping" });
    this.#deadline ??= setTimeout(this.#lost, SILENCE_MS);
  }

  /** Closes without calling a handler. */
  close() {
    clearInterval(this.#heartbeat);
    clearTimeout(this.#deadline);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }
}

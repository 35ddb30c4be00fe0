// One WebSocket that notices when it has died. A phone that sleeps or changes network is often
// never told, so silence after a ping counts as a close.

const PING_EVERY_MS = 5000;
const SILENCE_MS = 10_000;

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

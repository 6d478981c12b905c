// One subscription over graphql-transport-ws.

import { ENDPOINT, Refusal } from "./graphql.js";
import { language } from "./language.js";

const PING_MILLISECONDS = 20_000;

/** Pass each result to `onResult`. Resolves when the server completes or `signal` aborts; else rejects. */
export function subscribe({ headers, ...payload }, onResult, signal) {
  const socket = new WebSocket(ENDPOINT.replace(/^http/, "ws"), "graphql-transport-ws");
  const send = (message) => socket.send(JSON.stringify(message));
  let watchdog;

  const ended = new Promise((resolve, reject) => {
    let heard = true;
    // A phone that changes networks leaves a socket that is open, and dead.
    watchdog = setInterval(() => {
      if (!heard || socket.readyState !== WebSocket.OPEN) return reject(Refusal.unreachable());
      heard = false;
      send({ type: "ping" });
    }, PING_MILLISECONDS);

    signal.addEventListener("abort", () => resolve());
    socket.onclose = () => reject(Refusal.unreachable());
    socket.onopen = () =>
      send({ type: "connection_init", payload: { "Accept-Language": language, ...headers } });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      heard = true;
      if (message.type === "connection_ack") send({ type: "subscribe", id: "1", payload });
      if (message.type === "ping") send({ type: "pong" });
      if (message.type === "next") onResult(message.payload);
      if (message.type === "error") reject(Refusal.of(message.payload));
      if (message.type === "complete") resolve();
    };
  });

  return ended.finally(() => {
    clearInterval(watchdog);
    socket.onmessage = null;
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close(1000);
    else socket.close(1000);
  });
}

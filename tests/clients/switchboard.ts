// A load balancer at its smallest: each new connection goes to the other replica.
import { once } from "node:events";
import { type AddressInfo, type Socket, connect, createServer } from "node:net";
import type { TestContext } from "node:test";
import { HANTEI, REPLICA } from "./table";

export async function switchboard(context: TestContext) {
  const sockets: Socket[] = [];
  const server = createServer((client) => {
    const upstream = connect(Number(new URL(sockets.length % 4 ? REPLICA : HANTEI).port), "127.0.0.1");
    for (const socket of [client, upstream]) sockets.push(socket.on("error", () => {}));
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => sockets.forEach((socket) => socket.destroy());
  context.after(() => {
    cut();
    server.close();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, cut };
}

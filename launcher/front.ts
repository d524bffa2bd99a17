import { createServer, type IncomingMessage, type Server } from "node:http";
import type { Socket } from "node:net";
import { createProxyServer } from "httpxy";

function withTrueAddress(request: IncomingMessage): IncomingMessage {
  for (const name of Object.keys(request.headers)) {
    if (/^(?:mf|cf)-/.test(name)) delete request.headers[name];
  }
  request.headers["cf-connecting-ip"] = request.socket.remoteAddress ?? "";
  return request;
}

/** Stands between a network and workerd, which would believe whatever address a client claims. */
export function createFront(game: () => Promise<URL> | undefined): Server {
  const proxy = createProxyServer();
  return createServer(async (request, response) => {
    const target = await game();
    if (!target) return response.destroy();
    await proxy.web(withTrueAddress(request), response, { target }).catch(() => response.destroy());
  }).on("upgrade", async (request: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.on("error", () => socket.destroy());
    const target = await game();
    if (!target) return socket.destroy();
    await proxy
      .ws(withTrueAddress(request), socket, { target }, head)
      .catch(() => socket.destroy());
  });
}

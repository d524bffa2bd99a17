import { createServer, type IncomingMessage, type Server } from "node:http";
import type { Socket } from "node:net";
import { createProxyServer } from "httpxy";

const NOT_FOUND = JSON.stringify({
  error: { code: "not_found", message: "There is nothing at this address. Check it." },
});

/**
 * Miniflare obeys `MF-*` and `CF-*` headers and answers under `/cdn-cgi/`, whoever asks. This takes
 * those away, and gives the true client address. False if the request is not for the game.
 */
function admit(request: IncomingMessage): boolean {
  const address = `http://front${request.url}`;
  if (!request.url?.startsWith("/") || !URL.canParse(address)) return false;
  const { pathname, search } = new URL(address);
  if (/^\/+cdn-cgi/i.test(pathname)) return false;

  request.url = pathname + search;
  for (const name of Object.keys(request.headers)) {
    if (/^(?:mf|cf)-/.test(name)) delete request.headers[name];
  }
  request.headers["cf-connecting-ip"] = request.socket.remoteAddress ?? "";
  return true;
}

/** The one public port. It can listen before the game is up, so a busy port is known at once. */
export function createFront(game: () => Promise<URL>): Server {
  const proxy = createProxyServer();
  return createServer(async (request, response) => {
    if (!admit(request))
      return response.writeHead(404, { "Content-Type": "application/json" }).end(NOT_FOUND);
    await proxy.web(request, response, { target: await game() }).catch(() => response.destroy());
  }).on("upgrade", async (request: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.on("error", () => socket.destroy());
    if (!admit(request)) return socket.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n");
    await proxy.ws(request, socket, { target: await game() }, head).catch(() => socket.destroy());
  });
}

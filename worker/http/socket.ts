import { type Failure, Refusal, refusal } from "../common/refusal";
import type { AppContext } from "./context";

export async function openSocket(c: AppContext, object: Pick<Fetcher, "fetch">): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") throw refusal("notWebSocket");
  const headers = { Upgrade: "websocket", Browser: c.var.hasCookie ? c.var.browser : "" };
  const answer = await object.fetch(c.req.url, { headers });
  if (!answer.webSocket) throw new Refusal(await answer.json<Failure>());
  return answer;
}

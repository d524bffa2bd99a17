import type { Failure } from "../../common/refusal";
import type { AppContext } from "../context";
import { STATUS } from "../status";

function appShell(c: AppContext): Promise<Response> {
  return c.env.ASSETS.fetch(new URL("/", c.req.url));
}

/** The static page, with the absolute image address that chat apps need for a link preview. */
export async function sessionPage(c: AppContext): Promise<Response> {
  const image = new URL("/preview.png", c.req.url).href;
  const page = new HTMLRewriter()
    .on('meta[property="og:image"]', {
      element: (meta) => void meta.setAttribute("content", image),
    })
    .transform(await appShell(c));
  page.headers.set("X-Robots-Tag", "noindex");
  return page;
}

/** A person who followed a link to a file gets the failure as a page, where a program gets JSON. */
export async function failurePage(c: AppContext, failure: Failure): Promise<Response> {
  const shell = new HTMLRewriter()
    .on("body", { element: (body) => void body.setAttribute("data-failure", failure.message) })
    .transform(await appShell(c));
  const page = new Response(shell.body, { status: STATUS[failure.code], headers: shell.headers });
  page.headers.set("X-Robots-Tag", "noindex");
  page.headers.set("Cache-Control", "private, no-store");
  return page;
}

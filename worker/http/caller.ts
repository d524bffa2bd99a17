import Bowser from "bowser";
import { Refusal } from "../common/refusal";
import { type Caller, identify } from "../identity/caller";
import { folderAt, type RemoteFolder } from "../storage/objects";
import type { AppContext } from "./context";
import { adopt } from "./cookie";

const LONGEST_AGENT = 300;
const LONGEST_LABEL = 40;

function labelOf(c: AppContext): Caller["label"] {
  const agent = c.req.header("User-Agent")?.slice(0, LONGEST_AGENT);
  const { browser, os } = agent ? Bowser.parse(agent) : { browser: undefined, os: undefined };
  return { program: browser?.name?.slice(0, LONGEST_LABEL) || null, system: os?.name ?? null };
}

/** A browser that has been signed out goes on as a new one. */
export async function asBrowser<Value>(
  c: AppContext,
  work: (browser: string) => Promise<Value>,
): Promise<Value> {
  try {
    return await work(c.var.browser);
  } catch (error) {
    if (!(error instanceof Refusal && error.failure.key === "signedOut")) throw error;
    await adopt(c);
    return work(c.var.browser);
  }
}

export function callerOf(c: AppContext): Promise<Caller> {
  return asBrowser(c, (browser) => identify(c.env, browser, labelOf(c)));
}

export async function folderOf(c: AppContext): Promise<RemoteFolder> {
  return folderAt(c.env, (await callerOf(c)).person);
}

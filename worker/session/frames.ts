import { LIMITS } from "../common/limits";
import type { Command } from "../common/protocol";
import { Refusal } from "../common/refusal";
import { CommandSchema, parse, parseJsonObject } from "../common/schemas";
import { byteLength } from "../common/text";

export function readFrame(message: string | ArrayBuffer): Record<string, unknown> {
  if (typeof message !== "string") throw new Refusal("bad_request", "Send JSON as a text frame.");
  const { commandBytes } = LIMITS;
  // A code unit is at most three bytes, so an everyday frame need not be encoded to be measured.
  const { length } = message;
  if (length > commandBytes || (length * 3 > commandBytes && byteLength(message) > commandBytes)) {
    throw new Refusal("too_large", `A frame can be ${commandBytes / 1000} kB. Send less.`);
  }
  return parseJsonObject(message);
}

export function commandIn(frame: Record<string, unknown>, browser: string): Command {
  const command = parse(CommandSchema, frame);
  if (!browser) {
    throw new Refusal("no_cookie", "Get a cookie from any API call, then open the socket again.");
  }
  // Only HTTP limits how often codes are tried.
  if (command.type === "resume") throw new Refusal("bad_request", 'Send "resume" over HTTP.');
  return command;
}

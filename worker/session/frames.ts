import { LIMITS } from "../common/limits";
import type { Command } from "../common/protocol";
import { refusal } from "../common/refusal";
import { CommandSchema, parse, parseJsonObject } from "../common/schemas";
import { byteLength } from "../common/text";

export function readFrame(message: string | ArrayBuffer): Record<string, unknown> {
  if (typeof message !== "string") throw refusal("binaryFrame");
  const { commandBytes } = LIMITS;
  // A code unit is at most three bytes, so an everyday frame need not be encoded to be measured.
  const { length } = message;
  if (length > commandBytes || (length * 3 > commandBytes && byteLength(message) > commandBytes)) {
    throw refusal("frameTooLarge", { limit: commandBytes });
  }
  return parseJsonObject(message);
}

export function commandIn(frame: Record<string, unknown>, browser: string): Command {
  const command = parse(CommandSchema, frame);
  if (!browser) throw refusal("socketWithoutCookie");
  // Only HTTP limits how often codes are tried.
  if (command.type === "resume") throw refusal("resumeBySocket");
  return command;
}

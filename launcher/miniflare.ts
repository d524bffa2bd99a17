// Miniflare, with one change. With few cores workerd can hang for good: it waits for garbage to be swept on
// a thread that is itself waiting for a collection. Importing this keeps all collecting on its main thread.

import { createRequire } from "node:module";
import { Message, ObjectSize, Struct, TextList, utils } from "capnp-es";

// An `import` would first scan its 3 MB for exports, which makes every start slower.
const require = createRequire(import.meta.url);
const { Miniflare, Runtime }: typeof import("miniflare") = require("miniflare");

export { Miniflare };

const { MINIFLARE_WORKERD_V8_FLAGS: given } = process.env;
const FLAGS = ["--single-threaded-gc", ...(given?.split(" ") ?? [])];

/** `Config` in workerd.capnp, of which only one field is needed. */
class Config extends Struct {
  static override readonly _capnp = { displayName: "Config", id: "", size: new ObjectSize(8, 6) };
}
const V8_FLAGS_FIELD = 2;

// A Miniflare that needs Node 22 reads that variable itself. This one has no option for V8's flags.
const { updateConfig } = Runtime.prototype;
Runtime.prototype.updateConfig = function (config, ...rest) {
  const message = new Message(config, false);
  const list = utils.initList(V8_FLAGS_FIELD, TextList, FLAGS.length, message.getRoot(Config));
  for (const [at, flag] of FLAGS.entries()) list.set(at, flag);
  return updateConfig.call(this, Buffer.from(message.toArrayBuffer()), ...rest);
};

// Wraps the production worker, inside workerd, to fill a class's storage without playing three million words.
import worker, * as real from "./index.js";

export { Browser, DeviceLink, Folder, Session } from "./index.js";

export class Class extends real.Class {
  /** Every word is new, and every pupil spells two in three. */
  fill(games, wordCount) {
    const { store, record } = this.methods.live;
    const started = record.pupils.map(({ id }) => id);
    for (let id = 1; id <= games; id++) {
      const [at, day] = [Date.now(), 20_000 + id];
      const words = Array.from({ length: wordCount }, (_, place) => ({
        word: `word ${id} ${place}`,
        tries: started.map((pupil) =>
          (pupil + place) % 3
            ? [pupil, "won", day, false, { at }]
            : [pupil, "missed", day, false, { at, typed: "wurd" }],
        ),
      }));
      const game = {
        ...{
          id,
          code: `GAME-${id}`,
          title: `Week ${id}`,
          format: "homework",
          rules: "spelling",
          language: "en",
        },
        ...{
          due: null,
          createdAt: at,
          activeAt: at,
          wordCount,
          practiceOf: null,
          state: "expired",
          started,
        },
        ...{ received: wordCount * started.length, news: 0, revision: record.revision },
      };
      store.putTries({ game, words });
    }
  }

  sleep() {
    this.ctx.abort();
  }
}

export default {
  async fetch(request, env, ctx) {
    if (!request.url.endsWith("/api/bench")) return worker.fetch(request, env, ctx);
    const [code, method, ...given] = await request.json();
    await env.CLASSES.getByName(code)
      [method](...given)
      .catch((error) => {
        // Going to sleep cuts its own call short.
        if (method !== "sleep") throw error;
      });
    return Response.json({});
  },
};

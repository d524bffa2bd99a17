const ROUNDS_PER_PIECE = 500;

/**
 * The JSON of `{rounds, ...more}`, made a piece at a time as it is read. With long clues a game's
 * results outgrow both the 32 MB that a call may return and an object's memory.
 */
export function resultsStream(
  { after, upTo }: { after: number; upTo: number },
  roundsBetween: (after: number, upTo: number) => object[],
  more: object = {},
): string | ReadableStream<Uint8Array> {
  if (upTo - after <= ROUNDS_PER_PIECE)
    return JSON.stringify({ rounds: roundsBetween(after, upTo), ...more });

  function* pieces(): Generator<string> {
    const whole = JSON.stringify({ rounds: [], ...more });
    const inList = whole.indexOf("]");
    yield whole.slice(0, inList);
    let comma = "";
    for (let done = after; done < upTo; done += ROUNDS_PER_PIECE) {
      const rounds = roundsBetween(done, Math.min(upTo, done + ROUNDS_PER_PIECE));
      if (rounds.length === 0) continue;
      yield comma + JSON.stringify(rounds).slice(1, -1);
      comma = ",";
    }
    yield whole.slice(inList);
  }
  const [source, encoder] = [pieces(), new TextEncoder()];
  return new ReadableStream({
    type: "bytes",
    pull(controller) {
      const { done, value } = source.next();
      if (done) controller.close();
      else controller.enqueue(encoder.encode(value));
    },
  });
}

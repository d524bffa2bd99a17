import { Rows } from "../storage/rows";

const KEPT = 50;

/** What each kind of request is answered with: the code that it was given, or how many rounds it saved. */
interface Answers {
  game: string;
  class: string;
  save: number;
}

type Receipt<Kind extends keyof Answers> = [request: string, answer: Answers[Kind]];

/**
 * What a person's latest requests have made, so that one that is sent again gets the same answer and
 * makes nothing. Each kind is one row, so a receipt costs one write.
 */
export class Receipts extends Rows<{ kind: keyof Answers; json: string }> {
  private latest<Kind extends keyof Answers>(kind: Kind): Receipt<Kind>[] {
    return JSON.parse(this.find({ kind })?.json ?? "[]");
  }

  /** Calls `make` unless this request has been answered before. One with no id is always new. */
  once<Kind extends keyof Answers>(
    kind: Kind,
    request: string | undefined,
    make: () => Answers[Kind],
  ): Answers[Kind] {
    if (request === undefined) return make();
    const latest = this.latest(kind);
    const earlier = new Map(latest).get(request);
    if (earlier !== undefined) return earlier;
    const answer = make();
    this.put({ kind, json: JSON.stringify([...latest.slice(1 - KEPT), [request, answer]]) });
    return answer;
  }

  /** For a game or class that is deleted. Its code must not be given to the request again. */
  forget(kind: "game" | "class", code: string): void {
    const latest = this.latest(kind);
    const others = latest.filter(([, given]) => given !== code);
    if (others.length < latest.length) this.put({ kind, json: JSON.stringify(others) });
  }
}

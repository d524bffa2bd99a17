const KEY = "game codes";
const KEPT = 20;

type Given = [request: string, code: string];

/** The codes that a person's latest requests for a new game were given, so that each makes only one. */
export class Requests {
  constructor(private readonly kept: SyncKvStorage) {}

  private get latest(): Given[] {
    return this.kept.get<Given[]>(KEY) ?? [];
  }

  codeFor(request: string, fresh: string): string {
    const { latest } = this;
    const earlier = new Map(latest).get(request);
    if (!earlier) this.kept.put(KEY, [...latest, [request, fresh]].slice(-KEPT));
    return earlier ?? fresh;
  }

  /** A deleted game's code must not be given again: files remember how much of it they hold. */
  forget(code: string): void {
    const { latest } = this;
    const others = latest.filter(([, given]) => given !== code);
    if (others.length < latest.length) this.kept.put(KEY, others);
  }
}

const KEY = "game codes";
const KEPT = 20;

/** The codes that a person's latest requests for a new game were given, so that each makes only one. */
export class Requests {
  constructor(private readonly kept: SyncKvStorage) {}

  codeFor(id: string, fresh: string): string {
    const latest = this.kept.get<[id: string, code: string][]>(KEY) ?? [];
    const earlier = new Map(latest).get(id);
    if (!earlier) this.kept.put(KEY, [...latest, [id, fresh]].slice(-KEPT));
    return earlier ?? fresh;
  }
}

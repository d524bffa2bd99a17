import { Refusal, refusal } from "#common/protocol/refusal";
import { failureOf, logError } from "../storage/faults";
import { ROW_UNITS } from "../storage/json-table";
import { Rows } from "../storage/rows";
import { newToken } from "../storage/tokens";

/** A block is one save's text. It is put in KV, dropped from here, and deleted with its file. */
export type Job = {
  key: string;
  step: "put" | "drop" | "delete";
  due: number;
  failures: number;
  text: string | null;
};

// Lets the answer and the download that follows it go first, and a burst of saves share one alarm.
const PUT_DELAY_MS = 1_000;
const SETTLE_MS = 10 * 60_000;
/** A block that KV has not shown after this many looks is taken to be lost, and is put again. */
const LOOKS = 3;
const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 30 * 60_000;
const JOBS_PER_ALARM = 100;
const KEYS_PER_BULK_GET = 100;

/**
 * Text on its way into KV and back. KV cannot append, and may lag or fail for hours, so each block
 * has a key of its own, and stays in SQLite until KV has been seen to hold it.
 */
export class Blocks extends Rows<Job> {
  constructor(
    sql: SqlStorage,
    private readonly kv: () => KVNamespace,
  ) {
    super(sql, "queue");
  }

  /** Takes whole lines, and returns their keys: one, unless the text outgrows a row. */
  add(text: string): string[] {
    const keys: string[] = [];
    for (let start = 0; start < text.length; ) {
      const end = text.lastIndexOf("\n", start + ROW_UNITS) + 1;
      const key = newToken();
      const due = Date.now() + PUT_DELAY_MS;
      this.put({ key, step: "put", due, failures: 0, text: text.slice(start, end) });
      keys.push(key);
      start = end;
    }
    return keys;
  }

  discard(keys: string[]): void {
    for (const key of keys)
      this.put({ key, step: "delete", due: Date.now(), failures: 0, text: null });
  }

  async read(keys: string[]): Promise<string> {
    const texts = new Map<string, string | null>();
    const held = this.sql.exec<Job>(
      "SELECT key, text FROM queue WHERE key IN (SELECT value FROM json_each(?))",
      JSON.stringify(keys),
    );
    for (const { key, text } of held) texts.set(key, text);

    const stored = keys.filter((key) => !texts.has(key));
    for (let start = 0; start < stored.length; start += KEYS_PER_BULK_GET) {
      const found = await this.kv()
        .get(stored.slice(start, start + KEYS_PER_BULK_GET))
        .catch((error: unknown) => {
          const failure = failureOf(error);
          throw failure.key === "allowanceSpent" ? new Refusal(failure) : refusal("fileUnreadable");
        });
      for (const [key, text] of found) texts.set(key, text);
    }
    if (keys.some((key) => !texts.get(key))) throw refusal("fileUnreadable");
    return keys.map((key) => texts.get(key)).join("");
  }

  nextDue(): number | null {
    return this.sql.exec<{ due: number | null }>("SELECT min(due) AS due FROM queue").one().due;
  }

  /** Gives the next step, or null if the block needs none. */
  private async perform({ key, step, text, failures }: Job): Promise<Job["step"] | null> {
    if (step === "delete" || text === null) {
      await this.kv().delete(key);
      return null;
    }
    if (step === "put") {
      await this.kv().put(key, text);
      return "drop";
    }
    if ((await this.kv().get(key)) === text) return null;
    return failures + 1 < LOOKS ? "drop" : "put";
  }

  private reschedule({ key, step }: Job, next: Job["step"], delay: number, failures: number): void {
    // The file may have been deleted while KV was awaited; then the step is no longer this one.
    const query = "UPDATE queue SET step = ?, due = ?, failures = ? WHERE key = ? AND step = ?";
    this.sql.exec(query, next, Date.now() + delay, failures, key, step);
  }

  async work(): Promise<void> {
    const query = "SELECT key FROM queue WHERE due <= ? ORDER BY due LIMIT ?";
    for (const { key } of this.sql.exec<Job>(query, Date.now(), JOBS_PER_ALARM).toArray()) {
      const job = this.find({ key });
      if (!job) continue;
      try {
        const next = await this.perform(job);
        if (next) this.reschedule(job, next, SETTLE_MS, next === job.step ? job.failures + 1 : 0);
        else this.delete({ key, step: job.step });
      } catch (error) {
        logError(error);
        const delay = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** job.failures);
        this.reschedule(job, job.step, delay, job.failures + 1);
      }
    }
  }
}

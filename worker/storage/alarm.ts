import { DAY_MS } from "../common/limits";
import { logError } from "./outcome";

const RETRY_MS = 60 * 60_000;
const PAST_MIDNIGHT_MS = 5 * 60_000;

/** The first time from `time` on that the day's allowance of rows is fresh. For what can wait. */
export function atStartOfDay(time: number): number {
  return Math.ceil(time / DAY_MS) * DAY_MS + PAST_MIDNIGHT_MS;
}

/** An object's alarm. The platform drops one that fails seven times, so this one is set again. */
export class Alarm {
  private checked = false;

  constructor(private readonly ctx: DurableObjectState) {}

  /** Each `setAlarm` counts as a row written, so one that rings sooner is left alone. */
  async ringBy(due: number): Promise<void> {
    const set = await this.ctx.storage.getAlarm();
    const dropped = set === null || set < Date.now() - RETRY_MS;
    if (dropped || due < set) await this.ctx.storage.setAlarm(due);
    this.checked = true;
  }

  /** For any use of the object, even a read: it looks once for each waking, and never fails the caller. */
  restore(due: () => number): void {
    if (this.checked) return;
    this.checked = true;
    const setting = this.ringBy(due()).catch((error: unknown) => {
      logError(error);
      this.checked = false;
    });
    this.ctx.waitUntil(setting);
  }

  /** `work` gives the time to ring next, or null once the object is gone. */
  async ring(work: () => Promise<number | null>): Promise<void> {
    const next = await work().catch((error: unknown) => {
      logError(error);
      return Date.now() + RETRY_MS;
    });
    this.checked = false;
    if (next !== null) await this.ctx.storage.setAlarm(next);
  }
}

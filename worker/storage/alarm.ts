import { DAY_MS } from "#common/protocol/limits";
import { isUpdating, logError } from "./faults";

const FIRST_RETRY_MS = 1_000;
const AWAKE_MS = 10_000;
const LAST_RETRY_MS = 30 * 60_000;
const UPDATE_RETRY_MS = 60_000;
const PAST_MIDNIGHT_MS = 5 * 60_000;

/** Just after the next midnight UTC, when the daily allowance of rows resets. For work that can wait. */
export function atStartOfDay(time: number): number {
  return Math.ceil(time / DAY_MS) * DAY_MS + PAST_MIDNIGHT_MS;
}

/** An object's alarm. The platform drops one that fails seven times, so this one is set again. */
export class Alarm {
  private checked = false;
  private failures = 0;
  /** The soonest time asked for since it last began to ring. */
  private wanted = Number.POSITIVE_INFINITY;

  constructor(private readonly ctx: DurableObjectState) {}

  /** Setting it costs a row, so a sooner alarm is left alone. Without `evenIfSet`, so is a later one. */
  async ringBy(due: number, evenIfSet: boolean = true): Promise<void> {
    if (evenIfSet) this.wanted = Math.min(this.wanted, due);
    const set = await this.ctx.storage.getAlarm();
    const dropped = set === null || set < Date.now() - LAST_RETRY_MS;
    if (dropped || (evenIfSet && due < set))
      await this.ctx.storage.setAlarm(Math.min(due, this.wanted));
    this.checked = true;
  }

  /** Does not await `getAlarm`, so the alarm is committed together with the writes around it. */
  ringIn(delay: number): void {
    this.wanted = Date.now() + delay;
    this.ctx.waitUntil(this.ctx.storage.setAlarm(this.wanted));
  }

  /** Sets the alarm again if the platform dropped it. Checks once per waking, and never fails the caller. */
  restore(due: () => number): void {
    if (this.checked) return;
    this.checked = true;
    const setting = this.ringBy(due(), false).catch((error: unknown) => {
      logError(error);
      this.checked = false;
    });
    this.ctx.waitUntil(setting);
  }

  /** `work` gives the time to ring next, or null if there is nothing more to do. */
  async ring(work: () => Promise<number | null>): Promise<void> {
    this.wanted = Number.POSITIVE_INFINITY;
    const next = await work().then(
      (due) => {
        this.failures = 0;
        return due ?? Number.POSITIVE_INFINITY;
      },
      (error: unknown) => {
        logError(error);
        return isUpdating(error) ? Date.now() + UPDATE_RETRY_MS : this.retryAt();
      },
    );
    this.checked = false;
    const due = Math.min(next, this.wanted);
    if (Number.isFinite(due)) await this.ctx.storage.setAlarm(due);
  }

  /** Soon at first. The count of failures is lost once the object sleeps, so then the pause is long. */
  private retryAt(): number {
    const pause = FIRST_RETRY_MS * 2 ** this.failures++;
    return Date.now() + (pause < AWAKE_MS ? pause : LAST_RETRY_MS);
  }
}

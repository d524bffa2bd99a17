import type { Alarm } from "./alarm";
import { forEachOf } from "./calls";

export const RETRY_MS = 2_000;

/** One kind of message that an object owes to others. Telling the same item twice must do no harm. */
export interface Errand<Item = unknown> {
  /** Worked out from the object's own records, so it outlives a crash and costs no row of its own. */
  owed(): Item[];
  tell(item: Item): Promise<unknown>;
  /** Notes that these are owed no longer, unless `tell` has done so. */
  heard?(items: Item[]): void;
}

/** For `heard`. An item that was added again while it was being told is still owed. */
export function without<Item>(owed: Item[], heard: Item[]): Item[] {
  const unmatched = new Set(heard);
  return owed.filter((item) => !unmatched.delete(item));
}

async function run<Item>(errand: Errand<Item>): Promise<void> {
  const heard: Item[] = [];
  try {
    await forEachOf(errand.owed(), (item) => errand.tell(item).then(() => heard.push(item)));
  } finally {
    if (heard.length > 0) errand.heard?.(heard);
  }
}

/** Tells other objects what they are owed: at once, and then by alarm until each has heard. */
export class Outbox {
  constructor(
    private readonly alarm: Alarm,
    private readonly errands: Errand[],
  ) {}

  get isEmpty(): boolean {
    return this.errands.every((errand) => errand.owed().length === 0);
  }

  /** Call it straight after the write that made something owed, so that the alarm is stored with that write. */
  async send(): Promise<void> {
    if (this.isEmpty) return;
    this.alarm.ringIn(RETRY_MS);
    await this.deliver();
  }

  /** For the alarm to call. If this fails, the alarm sets itself again. */
  deliver(): Promise<void> {
    return forEachOf(this.errands, run);
  }
}

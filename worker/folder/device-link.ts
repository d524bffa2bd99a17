import { DurableObject } from "cloudflare:workers";
import { Alarm } from "../storage/alarm";

interface Offer {
  /** The offering browser's secret, which only the link's code unseals. */
  sealed: string;
  expiresAt: number;
  claimedBy?: string;
}

/** A one-time offer to share a browser's things. It is found by the hash of its code. */
export class DeviceLink extends DurableObject<Env> {
  async offer(sealed: string, expiresAt: number): Promise<void> {
    this.ctx.storage.kv.put<Offer>("offer", { sealed, expiresAt });
    await this.ctx.storage.setAlarm(expiresAt);
  }

  /** The sealed secret. The browser that claimed it may ask again, as after a lost answer. */
  open(browser: string, claim: boolean): string | null {
    const offer = this.ctx.storage.kv.get<Offer>("offer");
    if (!offer || offer.expiresAt <= Date.now() || (offer.claimedBy ?? browser) !== browser)
      return null;
    if (claim) this.ctx.storage.kv.put<Offer>("offer", { ...offer, claimedBy: browser });
    return offer.sealed;
  }

  override alarm(): Promise<void> {
    return new Alarm(this.ctx).ring(() => this.ctx.storage.deleteAll().then(() => null));
  }
}

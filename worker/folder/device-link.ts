import { DurableObject } from "cloudflare:workers";
import { Alarm } from "../storage/alarm";
import { attempt, type Outcome, unwrap } from "../storage/outcome";
import { SingleRecord } from "../storage/single-record";
import { hash } from "../storage/tokens";
import { bind, hasEnded, identify, openFolder } from "./open-folder";

/** What release 1 stored: the offering browser's secret, sealed with the link's code. */
interface SealedOffer {
  sealed: string;
  expiresAt: number;
  claimedBy?: string;
}

/** Found by the hash of a link's or a key's code, it says whose folder to ask. That folder decides. */
export class DeviceLink extends DurableObject<Env> {
  private readonly offer = new SingleRecord<{ person: string } | SealedOffer>(
    this.ctx.storage,
    "offer",
  );

  async pointTo(person: string, expiresAt: number | null): Promise<void> {
    this.offer.put({ person });
    if (expiresAt) await this.ctx.storage.setAlarm(expiresAt);
  }

  person(code: string): Promise<Outcome<string | undefined>> {
    return attempt(() => {
      const offer = this.offer.get();
      return offer && "sealed" in offer ? this.upgrade(offer, code) : offer?.person;
    });
  }

  private async upgrade(
    { sealed, expiresAt, claimedBy }: SealedOffer,
    code: string,
  ): Promise<string | undefined> {
    const pad = await hash(`pad ${code}`);
    const secret = (BigInt(`0x${sealed}`) ^ BigInt(`0x${pad}`))
      .toString(16)
      .padStart(pad.length, "0");
    const madeBy = await hash(secret);
    if (await hasEnded(this.env, madeBy)) return undefined;
    const { person } = await identify(this.env, madeBy);
    await bind(this.env, madeBy, person);
    const link = { id: await hash(code), madeBy, expiresAt, claimedBy: claimedBy ?? null };
    await unwrap((await openFolder(this.env, person)).addLink(link));
    this.offer.put({ person });
    return person;
  }

  erase(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }

  override alarm(): Promise<void> {
    return new Alarm(this.ctx).ring(() => this.erase().then(() => null));
  }
}

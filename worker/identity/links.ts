import { Rows } from "../storage/rows";

/** Lets another browser become this person. `id` is its code's hash. One that never expires is a key. */
export type Link = {
  id: string;
  madeBy: string;
  expiresAt: number | null;
  claimedBy: string | null;
};

/** In a person's folder: their device links and key. One that is not here opens nothing. */
export class Links extends Rows<Link> {
  key(): Link | undefined {
    return this.find({ expiresAt: null });
  }

  /** A key ends the one before it. */
  override put(link: Link): void {
    this.sql.exec("DELETE FROM links WHERE expiresAt <= ?", Date.now());
    if (link.expiresAt === null) this.delete({ expiresAt: null });
    super.put(link);
  }

  /** The browser that claimed a link may ask again, as after a lost answer. */
  open(id: string, browser: string): Link | undefined {
    const link = this.find({ id });
    const inTime = (link?.expiresAt ?? Number.POSITIVE_INFINITY) > Date.now();
    return inTime && (link?.claimedBy ?? browser) === browser ? link : undefined;
  }

  /** Ends the links that a browser made, and gives those that could still have been claimed. */
  endMadeBy(browser: string, keepKey: boolean): Link[] {
    const query =
      "DELETE FROM links WHERE madeBy = ? AND (expiresAt IS NOT NULL OR NOT ?) RETURNING *";
    const ended = this.sql.exec<Link>(query, browser, Number(keepKey)).toArray();
    return ended.filter(
      ({ expiresAt, claimedBy }) => expiresAt === null || (!claimedBy && expiresAt > Date.now()),
    );
  }
}

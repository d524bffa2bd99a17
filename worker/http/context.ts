import type { Context } from "hono";

export interface App {
  Bindings: Env;
  Variables: {
    /** The cookie's secret, or a new one; null once the browser has asked to be forgotten. */
    secret: string | null;
    /** The secret's hash, which is all that storage ever sees. */
    browser: string;
    hasCookie: boolean;
  };
}

export type AppContext = Context<App>;

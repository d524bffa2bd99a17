import type { Context } from "hono";

export interface App {
  Bindings: Env;
  Variables: {
    /** The hash of the browser's secret, which is all that storage ever sees. */
    browser: string;
    /** False if the secret was made for this request. */
    hasCookie: boolean;
    /** The secret to give with the answer, or null to take it away. */
    cookieToSet: string | null | undefined;
    /** Handling the request a second time would change nothing more. */
    isRepeatable: boolean | undefined;
    /** When this try at the request began. */
    startedAt: number;
  };
}

export type AppContext = Context<App>;

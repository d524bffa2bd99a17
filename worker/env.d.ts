interface Env {
  ASSETS: Fetcher;
  SESSIONS: DurableObjectNamespace<import("./session/session").Session>;
  FOLDERS: DurableObjectNamespace<import("./folder/folder").Folder>;
  DEVICE_LINKS: DurableObjectNamespace<import("./folder/device-link").DeviceLink>;
  RESULTS: KVNamespace;
  REQUESTS_BY_BROWSER: RateLimit;
  REQUESTS_BY_ADDRESS: RateLimit;
  COSTLY_BY_BROWSER: RateLimit;
  COSTLY_BY_ADDRESS: RateLimit;
  WORDS_LANGUAGE: string;
  /** Set by the launcher's `--no-rate-limit`. */
  NO_RATE_LIMIT?: boolean;
  /** Set by the launcher when other devices can reach it. */
  NETWORK_ORIGIN?: string;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

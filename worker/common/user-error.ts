/** An error whose message is written for the user. Any other error's is never shown. */
export class UserError extends Error {
  /** The same request may well work in a moment. */
  passing = false;
  /** It will, once a deploy has reached the whole server. */
  isUpdating = false;
}

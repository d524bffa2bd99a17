import { LIVE_RACE_MS } from "#common/protocol/limits";
import type { Command, Frame, View, ViewFrame } from "#common/protocol/views";
import {
  ApiError,
  answerTo,
  errorOf,
  fetchGame,
  gameApi,
  newId,
  noteCookieGiven,
  postCommand,
  toApiError,
} from "./api";
import { Feed } from "./feed";

const SERVER_ERROR_TRIES = 4;

interface Pending {
  command: Command;
  serverErrors: number;
  resolve?(view: View): void;
  reject?(error: ApiError): void;
}

/**
 * The page's one line to its game: a feed of its views, and the commands that go the other way. A
 * command stays in the outbox until it is answered, and is resent in order under the same id.
 */
export class Connection {
  readonly feed: Feed<View, Frame>;
  outbox: Pending[];

  /** `unanswered` is what was in the outbox before a reload, and `view` may have come with the page. */
  constructor(
    private readonly code: string,
    private readonly changed: () => void,
    unanswered: Command[],
    view?: View,
  ) {
    if (view) noteCookieGiven();
    this.outbox = unanswered.map((command) => ({ command, serverErrors: 0 }));
    this.feed = new Feed<View, Frame>(
      {
        path: `/sessions/${code}`,
        firstView: () => fetchGame(code),
        waitForNews: (stamp) => answerTo(gameApi.news[":stamp"].$get({ param: { code, stamp } })),
        receive: (frame, isFirst) => this.receive(frame, isFirst),
        nextRequest: () => {
          const [pending] = this.outbox;
          return pending && (() => this.post(pending));
        },
        // The host of a game that has ended may yet take its players on to another.
        isWorthWaiting: ({ ended }, quietFor) => !ended || quietFor < LIVE_RACE_MS,
        changed,
      },
      view,
    );
  }

  send(unsent: Command): Promise<View> {
    return new Promise((resolve, reject) => {
      const command = { ...unsent, id: newId() };
      this.outbox.push({ command, serverErrors: 0, resolve, reject });
      this.feed.send(JSON.stringify(command));
      this.changed();
    });
  }

  private settle(id: string | undefined, answer: View | ApiError): void {
    const pending = this.outbox.find(({ command }) => command.id === id);
    if (answer instanceof ApiError) {
      // The server closes the socket next, and the command is then sent again.
      if (answer.failure.code === "too_fast") return;
      if (pending) pending.reject?.(answer);
      else this.feed.noteError(answer);
    } else {
      this.feed.show(answer);
      pending?.resolve?.(answer);
    }
    this.outbox = this.outbox.filter((other) => other !== pending);
    if (this.outbox.length > 0) this.feed.expectAnswer();
    this.changed();
  }

  /** In a large game the host is sent only the players who have changed, to merge into the rest. */
  private withAllPlayers({ view, roster }: ViewFrame): View {
    if (!roster) return view;
    const players = new Map(
      [...(this.feed.view?.players ?? []), ...roster.changed].map((each) => [each.id, each]),
    );
    for (const id of roster.gone) players.delete(id);
    return { ...view, players: [...players.values()].sort((a, b) => a.id - b.id) };
  }

  private async receive(frame: Frame, isFirst: boolean): Promise<void> {
    if (isFirst) for (const { command } of this.outbox) this.feed.send(JSON.stringify(command));
    this.settle(
      frame.id,
      "view" in frame ? this.withAllPlayers(frame) : await errorOf(frame.error),
    );
  }

  /** Gives an error if the command stays in the outbox, to be sent again after a pause. */
  private async post(pending: Pending): Promise<ApiError | undefined> {
    const { command } = pending;
    const answer = await postCommand(this.code, command).catch(toApiError);
    // A socket that came up meanwhile has newer news, and has been sent the outbox.
    if (this.feed.state !== "sending" || !this.outbox.includes(pending)) return undefined;
    if (answer instanceof ApiError && answer.passing) {
      const isLost = answer.isUpdating || ["offline", "too_fast"].includes(answer.failure.code);
      if (isLost || ++pending.serverErrors < SERVER_ERROR_TRIES) return answer;
    }
    // A refusal often means that this page's view is out of date.
    if (answer instanceof ApiError && !answer.isStrain) this.feed.forgetNews();
    this.settle(command.id, answer);
    return undefined;
  }
}

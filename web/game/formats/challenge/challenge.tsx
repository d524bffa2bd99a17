import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Side, View } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../../../ui/action";
import { lazy } from "../../../ui/lazy";
import { recall, remember } from "../../../ui/memory";
import { Heading } from "../../../ui/page";
import { useQuiet } from "../../board/typing";
import type { Format, SessionProps } from "../../session-props";

const History = lazy("History", () => import("./between-words"));
const WordIsSet = lazy("WordIsSet", () => import("./between-words"));
const Skip = lazy("Skip", () => import("../../skip"));
const Skipped = lazy("Skipped", () => import("../../skip"));

const CHALLENGES_KEPT = 6;

type ChallengeProps = SessionProps<"challenge">;

const otherThan = (side?: Side): Side => (side === 1 ? 2 : 1);

function isMyTurn({ round, challenge }: View<"challenge">): boolean {
  return round?.status === "playing" && challenge.side === challenge.guesser;
}

function captionOf({ challenge }: View<"challenge">): string {
  const { sides, side, guesser } = challenge;
  const [from, name] = [sides[otherThan(guesser)].name, sides[guesser].name];
  if (side === guesser) return from ? t`${from} has set you a word` : t`Someone has set you a word`;
  return name ? t`Your word for ${name}` : t`Your word`;
}

type TakeSideProps = ChallengeProps & { side: Side; kind?: "quiet" };

function TakeSide({ view, connection, side, kind }: TakeSideProps): JSX.Element {
  const { name } = view.challenge.sides[side];
  return (
    <Action kind={kind} run={() => connection.send({ type: "take-side", side })}>
      {name ? t`I’m ${name}` : t`I’m the other player`}
    </Action>
  );
}

function ChangeSides(session: ChallengeProps): JSX.Element {
  return <TakeSide {...session} side={otherThan(session.view.challenge.side)} kind="quiet" />;
}

/** For either of the two on a new device, or for anyone else whom the link has reached. */
function WhichSide(session: ChallengeProps): JSX.Element {
  return (
    <section class="sheet centre">
      <Heading>{t`Two people are playing this challenge. Are you one of them?`}</Heading>
      {session.view.locked ? (
        <p class="warning">{t`Locked: only the first to take each side can play it.`}</p>
      ) : (
        <div class="row">
          <TakeSide {...session} side={1} />
          <TakeSide {...session} side={2} />
        </div>
      )}
      <a href="/challenge">{t`No, start a challenge of my own`}</a>
    </section>
  );
}

function NextWord({ view: { challenge }, open }: ChallengeProps): JSX.Element | null {
  const set = (): void => open("set-word");
  if (!useQuiet()) return null;
  if (challenge.side === challenge.guesser)
    return <Action kind="primary" focus run={set}>{t`Send one back`}</Action>;
  return (
    <>
      <p class="note">{t`It is their turn to set you a word.`}</p>
      <Action kind="quiet" run={set}>{t`Send another`}</Action>
    </>
  );
}

function Game(session: ChallengeProps): JSX.Element {
  useEffect(() => {
    const codes = new Set([session.view.code, ...(recall().challenges ?? [])]);
    remember({ challenges: [...codes].slice(0, CHALLENGES_KEPT) });
  }, []);
  const { view, parts } = session;
  const { round, challenge, resultCount } = view;
  const { side, guesser } = challenge;
  if (!side) return <WhichSide {...session} />;
  const mine = side === guesser;
  const isUnseen = !round || (!mine && round.status === "playing" && round.moves.length === 0);
  return (
    <>
      {isUnseen ? (
        <WordIsSet {...session} />
      ) : (
        <parts.Board
          {...session}
          {...{ round, mine }}
          caption={captionOf(view)}
          footer={challenge.isShared && <ChangeSides {...session} />}
        >
          {round.stop === "skippedAsIdle" && <Skipped {...round} />}
          {round.status !== "playing" && <NextWord {...session} />}
          {challenge.skippableIn !== undefined && (
            <Skip {...session} round={round} wait={challenge.skippableIn} />
          )}
        </parts.Board>
      )}
      {!!resultCount && <History {...session} />}
    </>
  );
}

export const format: Format<"challenge"> = {
  Game,
  panels: ["invite", "options"],
  Players: ChangeSides,
  isMyTurn,
  title: captionOf,
};

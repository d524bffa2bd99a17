import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { givenTitle } from "#common/protocol/packs";
import type { View } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { fetchWords } from "../../../net/host-calls";
import { Action } from "../../../ui/action";
import { Heading } from "../../../ui/page";
import { Progress } from "../../../ui/progress";
import { Table } from "../../../ui/table";
import { useLoad } from "../../../ui/use-load";
import { weekdayOf } from "../../../ui/wording";
import { Roll } from "../../class/roll";
import { Invitation } from "../../panels/invitation";
import type { SessionProps } from "../../session-props";
import "../../../ui/cards.css";
import { useKept } from "../../../ui/use-kept";

type ProgressProps = SessionProps<"homework"> & { projected: boolean };

function ProgressTable({ view, parts, projected }: ProgressProps): JSX.Element {
  const { players = [], wordCount, class: ofClass } = view;
  return (
    <>
      <h2>{t`Who has got how far`}</h2>
      {players.length === 0 ? (
        <p>{t`Nobody has started.`}</p>
      ) : (
        <Table
          label={t`Progress`}
          columns={[t`Name`, t`Words done`, ...(projected ? [] : [parts.scores.heading])]}
        >
          {players.map(({ id, name, done, score }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>
                <Progress max={wordCount} value={done}>{t`${done} of ${wordCount}`}</Progress>
              </td>
              {!projected && <td>{score}</td>}
            </tr>
          ))}
        </Table>
      )}
      {ofClass && <Roll {...ofClass} />}
    </>
  );
}

type SetWordsProps = { code: string; game: string; projected: boolean };

/** The words are the answers, so they start folded while the screen may be projected. */
function SetWords({ code, game, projected }: SetWordsProps): JSX.Element {
  const { value, placeholder } = useLoad(() => fetchWords(code, game));
  return (
    <details open={!projected}>
      <summary>{t`Words`}</summary>
      {value ? (
        <p translate={false} lang={value.language}>
          {value.entries.map(({ word }) => word).join(" · ")}
        </p>
      ) : (
        placeholder
      )}
    </details>
  );
}

/** While the join code shows, as it does at first in a test, scores are hidden for a projector. */
function useInviting({ players, class: of }: View): [inviting: boolean, toggle: () => void] {
  const [inviting, setInviting] = useKept(
    "inviting",
    of?.isTest ?? players?.length === 0,
    "for this visit",
  );
  // Save the starting value, or a reload after pupils have joined would show the scores.
  useEffect(() => setInviting(inviting), []);
  return [inviting, () => setInviting(!inviting)];
}

export function Summary(session: SessionProps<"homework">): JSX.Element {
  const [projected, toggle] = useInviting(session.view);
  return (
    <>
      <ProgressTable {...session} projected={projected} />
      <Action run={toggle}>{projected ? t`Show scores` : t`Hide scores`}</Action>
    </>
  );
}

export function Overview(session: SessionProps<"homework"> & { play(): void }): JSX.Element {
  const { view, open, play } = session;
  const title = givenTitle(view);
  const [inviting, toggle] = useInviting(view);
  const words = plural(view.wordCount, { one: "# word", other: "# words" });
  const size = view.class?.isTest ? `${t`Test`}: ${words}` : t`Homework: ${words}`;
  const { opens, due } = view.class ?? {};
  const details = [
    title && size,
    opens && t`opens ${weekdayOf(opens)}`,
    due && t`due ${weekdayOf(due)}`,
  ];
  return (
    <section class="sheet">
      <Heading>{title ?? size}</Heading>
      <p>
        {view.class && <a href={`/c/${view.class.code}`}>{view.class.name}</a>}
        {details
          .filter(Boolean)
          .map((detail, at) => (at > 0 || view.class ? ` · ${detail}` : detail))}
      </p>
      {inviting && <Invitation {...session} />}
      {view.class && <SetWords code={view.class.code} game={view.code} projected={inviting} />}
      <ProgressTable {...session} projected={inviting} />
      <p class="small">{t`Come back to this table from the home page whenever you like.`}</p>
      <div class="row">
        <Action kind="primary" run={toggle}>
          {inviting ? t`Show scores` : t`Hide scores, and show the code`}
        </Action>
        <Action run={() => open("report")}>{t`Class report`}</Action>
        <Action run={() => open("options")}>
          {view.class ? t`Players` : t`Players and personal codes`}
        </Action>
        <Action kind="quiet" run={play}>{t`Play on this device`}</Action>
      </div>
    </section>
  );
}

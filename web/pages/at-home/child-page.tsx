import type { JSX } from "preact";
import { CHILD, type Child } from "#common/protocol/class-views";
import { t } from "#i18n";
import { classApi } from "../../net/api";
import { postChange, unlessGone } from "../../net/host-calls";
import { Ask } from "../../ui/ask";
import { Confirm } from "../../ui/confirm";
import { Fold } from "../../ui/fold";
import { Table } from "../../ui/table";
import { dayOf, weekdayOf } from "../../ui/wording";
import { beginGo } from "../class/enter-game";
import { TodaysGo } from "../class/todays-go";
import { standingOf } from "./child-button";

type Word = Child["week"]["words"][number];

function Tried({ spelt, typed }: Word["tries"][number]): JSX.Element {
  return <div class={spelt ? "hit" : "miss"}>{spelt ? "✓" : <i>✗ {typed}</i>}</div>;
}

/** Each word by each day, with the first try of every go. The latest day is first, as a phone has room for two. */
function Evenings({ words, language }: Child["week"]): JSX.Element {
  const dates = [...new Set(words.flatMap(({ tries }) => tries.map(({ date }) => date)))]
    .sort()
    .reverse();
  const toLearnFirst = [...words].sort((a, b) => Number(b.isToLearn) - Number(a.isToLearn));
  return (
    <Table
      kind="evenings"
      label={t`Each word, day by day`}
      columns={[t`Word`, ...dates.map(weekdayOf)]}
    >
      {toLearnFirst.map(({ word, isToLearn, tries }) => (
        <tr key={word} lang={language} translate={false}>
          <th scope="row">{isToLearn ? <mark>{word}</mark> : word}</th>
          {dates.map((date) => (
            <td key={date}>
              {tries
                .filter((tried) => tried.date === date)
                .map((tried, at) => (
                  <Tried key={at} {...tried} />
                ))}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

function RenameOrDelete({ child: { code, name }, reload }: ChildProps): JSX.Element {
  const rename = async (name: string): Promise<void> => {
    await postChange(code, { type: "rename-pupil", pupil: CHILD, name });
    await postChange(code, { type: "rename", name });
    reload();
  };
  const remove = async (): Promise<void> => {
    await classApi.$delete({ param: { code } }).catch(unlessGone);
    location.replace("/");
  };
  return (
    <Fold name="child" summary={t`Rename or delete`}>
      <Ask
        name="child's name"
        label={t`Child's name`}
        button={t`Rename`}
        initial={name}
        submit={rename}
      />
      <Confirm
        question={t`All of ${name}’s words and stars go for good.`}
        answer={t`Delete them`}
        run={remove}
      >{t`Delete`}</Confirm>
    </Fold>
  );
}

interface ChildProps {
  child: Child;
  reload(): void;
}

export function ChildPage({ child, reload }: ChildProps): JSX.Element {
  const { code, stars, week, weeks } = child;
  const path = `/spellings/${code}`;
  const isLatest = week.code === weeks[weeks.length - 1]?.code;
  const step = {
    sign: "▶",
    title: t`Today’s go`,
    detail: standingOf(child),
    run: () => beginGo(week),
  };
  return (
    <>
      {isLatest && (
        <TodaysGo stars={stars} step={week.state === "open" ? step : undefined}>
          <h2>{t`It is time for some new words.`}</h2>
        </TodaysGo>
      )}
      <h2>{t`Words from ${dayOf(week.createdAt)}`}</h2>
      {week.rule && <p lang={week.language}>{week.rule}</p>}
      <Evenings {...week} />
      <p
        class="small"
        hidden={!isLatest}
      >{t`A highlighted word is still to learn: it was missed, and has not yet been spelt on two later days.`}</p>
      <div class="row">
        <a class="button" href={`${path}/next`}>{t`Next week’s words`}</a>
        {isLatest && <a href={`${path}/change`}>{t`Correct these words`}</a>}
      </div>
      {weeks.length > 1 && (
        <Fold name="weeks" summary={t`Other weeks`} isNeeded={!isLatest}>
          <ul class="tally">
            {[...weeks].reverse().map((each) => (
              <li key={each.code}>
                {each.code === week.code ? (
                  <b>{dayOf(each.createdAt)}</b>
                ) : (
                  <a href={`${path}?week=${each.code}`}>{dayOf(each.createdAt)}</a>
                )}
              </li>
            ))}
          </ul>
        </Fold>
      )}
      <RenameOrDelete {...{ child, reload }} />
      <p class="row">
        <a href="/spellings">{t`Add another child`}</a>
        <a href="/device">{t`Use on another device`}</a>
      </p>
    </>
  );
}

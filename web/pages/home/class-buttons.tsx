// For the top of the home page: each child's spellings, a pupil's classes and a teacher's open homework.

import type { JSX } from "preact";
import type { HomeworkProgress, PublicClass } from "#common/protocol/class-views";
import { DAY_MS } from "#common/protocol/limits";
import type { Belongings } from "#common/protocol/views";
import { t } from "#i18n";
import { answerTo, classApi, fetchClass, toApiError } from "../../net/api";
import { recall } from "../../ui/memory";
import { ChildButton, fetchChild } from "../at-home/child-button";
import { titleOf } from "../game-titles";

const CLASSES_ASKED = 8;
/** How long homework that is unfinished stays news, after it was set or was due. */
const HOMEWORK_NEWS_MS = 10 * DAY_MS;

/**
 * The classes that a pupil has signed in to here, less any deleted. `known` is the server's list,
 * in case this browser's storage was cleared.
 */
async function joinedClasses(known: string[] = []): Promise<PublicClass[]> {
  const remembered = recall().classes ?? [];
  const codes = new Set([...known, ...remembered.map(({ code }) => code)]);
  const find = (code: string): Promise<PublicClass | undefined> =>
    fetchClass(code).catch((error) =>
      toApiError(error).failure.code === "not_found"
        ? undefined
        : remembered.find((each) => each.code === code),
    );
  return (await Promise.all([...codes].map(find))).filter((found) => found !== undefined);
}

function isNews({ done, pupils, opens, due, createdAt }: HomeworkProgress): boolean {
  if (opens && new Date(`${opens}T00:00`).getTime() > Date.now()) return false;
  return done < pupils && Date.now() - (due ? Date.parse(due) : createdAt) < HOMEWORK_NEWS_MS;
}

/** Each class's latest homework that some have yet to finish. One class that fails hides no other. */
async function homeworkLinks({ classes }: Belongings): Promise<(JSX.Element | undefined)[]> {
  const linkFor = async ({ code, name }: PublicClass): Promise<JSX.Element | undefined> => {
    const { homework } = await answerTo(classApi.progress.$get({ param: { code } }));
    const latest = homework.filter(isNews).pop();
    if (!latest) return undefined;
    return (
      <a key={latest.code} class="button" href={latest.parts ? `/c/${code}` : `/s/${latest.code}`}>
        {name} · {titleOf(latest)} · {t`${latest.done} of ${latest.pupils} done`}
      </a>
    );
  };
  const asked = classes.slice(-CLASSES_ASKED);
  return Promise.all(asked.map((each) => linkFor(each).catch(() => undefined)));
}

export async function classButtons(mine: Belongings | undefined): Promise<JSX.Element> {
  const [children, joined, homework] = await Promise.all([
    Promise.all(mine?.children.map(({ code }) => fetchChild(code).catch(() => undefined)) ?? []),
    joinedClasses(mine?.joined),
    mine && homeworkLinks(mine),
  ]);
  return (
    <>
      {children.map((child) => child && <ChildButton key={child.code} child={child} />)}
      {joined.map(({ code, name }) => (
        <a key={code} class="button primary" href={`/c/${code}`}>
          {t`Go to your class`}: {name}
        </a>
      ))}
      {homework}
    </>
  );
}

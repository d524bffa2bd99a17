// The one form that sets words for others. At /set it is for homework alone.

import { Radio } from "../../ui/fields";
import { SheetPage } from "../../ui/sheet-page";
import "../../ui/cards.css";
import "./host.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TeachersClass } from "#common/protocol/class-views";
import { addDays } from "#common/protocol/dates";
import type { Belongings } from "#common/protocol/views";
import { locale, t } from "#i18n";
import { Trans } from "#trans";
import { fetchBelongings } from "../../net/api";
import { recall } from "../../ui/memory";
import { type Loaded, useLoad } from "../../ui/use-load";
import { taughtClass } from "../class/taught-class";
import { FORMAT_NAMES } from "../game-titles";
import { blankForm, type Draft, type DraftProps, type HostedFormat, useDraft } from "./draft";
import { forClass } from "./homework/form";
import { Homework } from "./homework/homework";
import { lastHomeworkOf } from "./homework/last-choices";
import { openDraft, openKept, openScheme, openSetBefore, openShared } from "./own-lists";
import { Together } from "./together";
import { Words } from "./words";

const FORMATS: [HostedFormat, about: string][] = [
  ["race", t`Everyone plays the same word at once, each on a private board.`],
  ["teams", t`One board for the whole class. Pupils need no devices.`],
  ["homework", t`Each player works through the list at their own pace.`],
  ["turns", t`One player at a time, while everyone watches.`],
];

const isForHomework = location.pathname.startsWith("/set");
const asked = Object.fromEntries(new URLSearchParams(location.search));

function firstDraft(mine: Belongings | undefined): Draft {
  if (isForHomework) {
    const onlyClass = mine?.classes.length === 1 ? mine.classes[0]?.code : undefined;
    const last = lastHomeworkOf(asked.class ?? onlyClass, asked.again ? "" : asked.list);
    return { ...blankForm(), format: "homework", source: "own", ...last };
  }
  const [format] = FORMATS.find(([name]) => name === asked.format) ?? [];
  const last = recall().lastGames?.[asked.class ?? ""];
  return {
    ...blankForm(),
    ...last,
    ...forClass(asked.class),
    ...(format && { format }),
    ...(asked.scheme && { spells: true }),
  };
}

/** "4B" and "Year 4 Owls" are likely to want Year 4. */
function likelyYear({ name }: TeachersClass): string {
  return `en-year-${/^\D*([1-6])(?!\d)/.exec(name)?.[1] ?? 1}`;
}

/** Opens the list that the address names, or else the one that the teacher most likely wants. */
async function openFirstList(props: DraftProps, kept: string[] = []): Promise<unknown> {
  const { list, folder, share, again, format, scheme } = asked;
  const { source, class: code } = props.draft;
  // The server remembers the class's last list and week, so that any device can carry on.
  const taught = isForHomework && code ? await taughtClass(code) : undefined;
  const { place, placeInScheme } = taught ?? {};
  const last = place ?? placeInScheme;
  const lastList = place?.list ?? placeInScheme?.scheme ?? props.draft.lastList;
  if (last) props.update({ lastList, lastUnit: last.unit });
  // After weeks that were set ahead, the next follows the last of them.
  const starts = taught?.games.map(({ opens = "" }) => opens) ?? [];
  const lastOpens = starts.sort().pop() ?? "";
  if (taught && last && lastOpens > taught.today && !again && !list)
    props.update({ opens: addDays(lastOpens, 7) });
  if (list) return openKept(props, list);
  if (folder && share) return openShared(props, folder, share);
  if (again) return openSetBefore(props, asked.class ?? "", again, isForHomework);
  if (scheme) return openScheme(props, scheme);
  // A link that names a format, such as "Teams on a whiteboard", opens an empty list to type into.
  if (source !== "own") return format && openDraft(props);
  if (!place && placeInScheme) return openScheme(props, placeInScheme.scheme);
  const usual = kept.length === 1 ? kept[0] : kept.find((name) => name === lastList);
  if (usual) return openKept(props, usual);
  return taught && locale === "en" ? openScheme(props, likelyYear(taught)) : openDraft(props);
}

function Formats({ draft, update }: DraftProps): JSX.Element {
  return (
    <fieldset class="choices">
      <legend>{t`How will you play?`}</legend>
      {FORMATS.map(([format, about]) => (
        <Radio
          key={format}
          isCard
          name="format"
          checked={draft.format === format}
          choose={() => update({ format })}
        >
          <strong>{FORMAT_NAMES[format]}</strong>
          <span class="small">{about}</span>
        </Radio>
      ))}
      <p class="small" aria-hidden="true">
        {new Map(FORMATS).get(draft.format)}
      </p>
    </fieldset>
  );
}

function Form({ mine }: { mine: Loaded<Belongings> }): JSX.Element {
  const props = { ...useDraft(() => firstDraft(mine.value)), mine };
  // A game that is set again brings its own choices, so none is shown until it has come.
  const [awaitsChoices, setAwaitsChoices] = useState(asked.again && !props.draft.listId);
  const openFirst = (latest: DraftProps): Promise<unknown> =>
    openFirstList(latest, mine.value?.lists).finally(() => setAwaitsChoices(false));
  const Rest = props.draft.format === "homework" ? Homework : Together;
  return (
    <>
      {!isForHomework && <Formats {...props} />}
      <Words {...props} openFirst={openFirst} />
      {!awaitsChoices && <Rest {...props} />}
      {mine.value?.classes.length === 0 && (
        <p class="small">
          <Trans>
            Teaching? <a href="/classes">Make a class</a> to keep your pupils’ marks all year.
          </Trans>
        </p>
      )}
    </>
  );
}

export function Host(): JSX.Element {
  const mine = useLoad(fetchBelongings);
  const title = isForHomework ? t`Set homework` : t`Host a game`;
  return (
    <SheetPage title={title} kind="hosting">
      {isForHomework && !mine.value ? mine.placeholder : <Form mine={mine} />}
    </SheetPage>
  );
}

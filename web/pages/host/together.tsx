// The rest of the form for a game that is played at one sitting: a race, teams or turns.

import type { JSX } from "preact";
import { DEFAULT_CLASS_FORMAT } from "#common/protocol/format-defaults";
import { LIMITS } from "#common/protocol/limits";
import { isDealtByHost } from "#common/protocol/rules";
import type { Options } from "#common/protocol/views";
import { t } from "#i18n";
import { teamNames } from "../../game/formats/teams/colours";
import { goToGame } from "../../game/start-game";
import { Action } from "../../ui/action";
import { Select, TextField } from "../../ui/fields";
import { useLoad } from "../../ui/use-load";
import { outOf } from "../../ui/wording";
import { groupsIn, taughtClass } from "../class/taught-class";
import { COUNTS, MoreOptions, TaskChoice, upTo } from "./choices";
import {
  choicesOf,
  classOf,
  type Draft,
  excerptOf,
  listIn,
  nameOfWords,
  rememberGame,
  teamsOf,
} from "./draft";
import { forClass } from "./homework/form";
import { titleFrom } from "./homework/proposals";
import { createOnce } from "./homework/send";
import { Excerpt } from "./homework/units";
import { keepAndGetWords } from "./own-lists";
import { FirstWords, type FormProps } from "./words";

/** A list may be named after a group, which pupils must not be told. */
async function proposedTitle(draft: Draft): Promise<string | undefined> {
  const [name, code] = [excerptOf(draft).unit ?? nameOfWords(draft), classOf(draft)];
  if (!name || !listIn(draft)) return name;
  return titleFrom(name, code ? groupsIn(await taughtClass(code)) : []) || undefined;
}

export function Together({ mine, ...props }: FormProps): JSX.Element {
  const { draft, update } = props;
  const [teams, choices, classes] = [teamsOf(draft), choicesOf(draft), mine.value?.classes ?? []];
  const { value: title } = useLoad(
    () => proposedTitle(draft),
    `${classOf(draft)} ${nameOfWords(draft)} ${draft.unit}`,
  );
  const { entries } = excerptOf(draft);
  const listed = entries.length;
  const create = async (): Promise<void> => {
    const options: Options = {
      ...choices,
      ...(await keepAndGetWords(props)),
      ...(listIn(draft) && { entries }),
      format: draft.format,
      class: classOf(draft),
      teams: teams ? teamNames(teams) : undefined,
      // A built-in list gets no title, so that each player sees its name in their own language.
      title: draft.title?.trim() || (listIn(draft) && (await proposedTitle(draft))),
    };
    const game = await createOnce(options);
    rememberGame(draft);
    // Back must not put the answers on the projector.
    if (listIn(draft) && isDealtByHost(draft.format)) update({ hidden: true });
    goToGame(game);
  };
  return (
    <>
      <Excerpt {...props} />
      <FirstWords {...{ draft, entries }} />
      <TaskChoice {...props} />
      {draft.format === DEFAULT_CLASS_FORMAT && (classes.length > 0 || draft.class) && (
        <Select<string | undefined>
          label={t`Who is it for?`}
          value={draft.class}
          options={[
            [undefined, t`Anyone with the link`],
            ...classes.map(({ code, name }): [string, string] => [code, name]),
          ]}
          change={(code) => update(forClass(code))}
        />
      )}
      <div class="fields short">
        {teams && (
          <Select
            label={t`How many teams`}
            value={teams}
            options={upTo(LIMITS.teams)}
            change={(teams) => update({ teams })}
          />
        )}
        <Select
          label={t`How many words`}
          value={choices.count ?? 0}
          options={[...COUNTS, [LIMITS.listEntries, t`All of them`], [0, t`No end`]]}
          change={(count) => update({ count })}
        />
        <TextField
          label={t`Title, if you like`}
          placeholder={title}
          value={draft.title}
          change={(title) => update({ title })}
        />
      </div>
      {choices.count && choices.count < listed && (
        <p class="warning small">
          {t`How many words`}: {outOf(choices.count, listed)}
        </p>
      )}
      <MoreOptions {...props} />
      <div class="row question create">
        <Action kind="primary" run={create}>{t`Create the game`}</Action>
      </div>
    </>
  );
}

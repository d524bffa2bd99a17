import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { Ask } from "../../ui/ask";
import { Confirm } from "../../ui/confirm";
import { toast } from "../../ui/toast";
import { DownloadList } from "./download";
import { isUnsaved, keepOrAsk, nameOf } from "./keep-list";
import type { ListProps } from "./list-draft";

export interface KeepingProps extends ListProps {
  /** Called when the list has been kept. */
  keptChanged?(): void;
  /** On the form that makes a game, all but the words is folded away. */
  isForGame?: boolean;
  /** Goes back to the list as it is kept. */
  discard(): unknown;
}

export function Keeping(props: KeepingProps): JSX.Element {
  const { list, update, keptChanged, isForGame, discard } = props;
  const [replaced, setReplaced] = useState(0);
  const keep = async (mayReplace?: boolean): Promise<void> => {
    await keepOrAsk(list, update, mayReplace);
    if (mayReplace) setReplaced(replaced + 1);
    keptChanged?.();
    const keptAs = nameOf(list);
    toast(t`${keptAs} is kept for this browser.`);
  };
  const isCopy = list.keptAs !== undefined && nameOf(list) !== list.keptAs;
  return (
    <>
      <Ask
        // A new key clears the refusal, once the other list has been replaced.
        key={replaced}
        name="list name"
        label={t`Name the list, to keep it for next time`}
        button={t`Keep`}
        field={{ value: list.name }}
        typed={(name) => update((now) => ({ ...now, name }))}
        submit={() => keep()}
      >
        {nameOf(list) && isUnsaved(list) && (
          <p class="small">
            {isCopy
              ? t`It will be kept as a copy, beside ${list.keptAs}.`
              : isForGame
                ? t`It is also kept when you use it.`
                : t`Your changes are not kept yet.`}
          </p>
        )}
      </Ask>
      {list.clashesAs === list.name && (
        <p class="small">{t`A different list is kept as ${nameOf(list)}.`}</p>
      )}
      {list.clashesAs === list.name && (
        <Confirm
          question={t`The words in ${nameOf(list)} go for good.`}
          answer={t`Replace it`}
          run={() => keep(true)}
        >{t`Replace that list with this one`}</Confirm>
      )}
      <div class="row">
        <DownloadList {...list} name={nameOf(list)} />
        {list.keptAs && list.hasChanged && (
          <Confirm
            question={t`The table goes back to ${list.keptAs} as it is kept.`}
            answer={t`Discard them`}
            run={discard}
          >{t`Discard my changes`}</Confirm>
        )}
        {list.keptAs && isForGame && (
          <a href="/lists">{t`Share, rename or delete it in My lists`}</a>
        )}
      </div>
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { Confirm } from "../../ui/confirm";
import { CopyLink } from "../../ui/copy-link";
import { toast } from "../../ui/toast";
import { DownloadList } from "./download";
import { isUnsaved, keepOrAsk, nameOf } from "./keep-list";
import type { ListDraft, UpdateDraft } from "./list-draft";

export interface KeepingProps {
  list: ListDraft;
  update: UpdateDraft;
  keptChanged(): void;
  discard(): unknown;
}

interface SharingProps {
  list: ListDraft;
  edit(change: Partial<ListDraft>): void;
  keep(): Promise<void>;
}

function Sharing({ list, edit, keep }: SharingProps): JSX.Element {
  const share = async (): Promise<void> => {
    if (isUnsaved(list)) await keep();
    edit(await api("post", "/lists/:name/share", { param: { name: nameOf(list) } }));
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".sharing input")?.focus());
  };
  const revoke = async (): Promise<void> => {
    await api("post", "/lists/:name/revoke", { param: { name: list.keptAs ?? "" } });
    edit({ shareUrl: undefined });
    toast(t`The link no longer works.`);
  };
  if (!list.shareUrl) {
    return <Action kind="quiet" run={share}>{t`Share with a colleague`}</Action>;
  }
  return (
    <div class="stack sharing">
      <p class="small">{t`Anyone who has this link sees this table as it was last kept, unticked rows too, and nothing else.`}</p>
      <CopyLink label={t`Link to this list`} url={list.shareUrl} />
      <Confirm
        question={t`The link will stop working. Copies that colleagues have kept stay theirs.`}
        answer={t`Revoke it`}
        run={revoke}
      >{t`Revoke the link`}</Confirm>
    </div>
  );
}

export function Keeping({ list, update, keptChanged, discard }: KeepingProps): JSX.Element {
  const edit = (change: Partial<ListDraft>): void => update((now) => ({ ...now, ...change }));
  const [replaced, setReplaced] = useState(0);
  const keep = async (mayReplace?: boolean): Promise<void> => {
    await keepOrAsk(list, update, mayReplace);
    if (mayReplace) setReplaced(replaced + 1);
    keptChanged();
    toast(t`${nameOf(list)} is kept for this browser.`);
  };
  const remove = async (): Promise<void> => {
    await api("delete", "/lists/:name", { param: { name: list.keptAs ?? "" } });
    edit({ name: "", keptAs: undefined, shareUrl: undefined });
    keptChanged();
  };
  const isCopy = list.keptAs !== undefined && nameOf(list) !== list.keptAs;
  return (
    <>
      <Ask
        // Replacing answers the refusal that it shows.
        key={replaced}
        label={t`Name the list, to keep it for next time`}
        button={t`Keep`}
        field={{
          value: list.name,
          onInput: ({ currentTarget }) => edit({ name: currentTarget.value }),
        }}
        submit={() => keep()}
      >
        {nameOf(list) && isUnsaved(list) && (
          <p class="small">
            {isCopy
              ? t`It will be kept as a copy, beside ${list.keptAs}.`
              : t`Creating the game keeps it too.`}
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
        {list.keptAs && <Sharing {...{ list, edit, keep }} />}
        {list.keptAs && (
          <Confirm
            question={t`Delete ${list.keptAs}? Games made from it go on.`}
            answer={t`Delete it`}
            run={remove}
          >{t`Delete this list`}</Confirm>
        )}
      </div>
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { filenameKey, filesMeantBy } from "#common/protocol/filenames";
import { FOLDER_DAYS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import type { FileInfo } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { answerTo, api, fetchBelongings, fetchFile, inPath } from "../net/api";
import { unlessGone } from "../net/host-calls";
import { Action } from "../ui/action";
import { Ask } from "../ui/ask";
import { Confirm } from "../ui/confirm";
import { CopyLink } from "../ui/copy-link";
import { SheetPage } from "../ui/sheet-page";
import { toast } from "../ui/toast";
import { useLoad } from "../ui/use-load";
import { dayOf } from "../ui/wording";
import { KeyOffer } from "./key-hints";
import "../ui/cards.css";
import "./files.css";
import { useKept } from "../ui/use-kept";

function Contents({ file, changed }: { file: FileInfo; changed(): void }): JSX.Element {
  const text = useLoad(() => fetchFile(file.url), file.updatedAt);
  const param = { filename: inPath(file.filename) };
  const [renewed, setRenewed] = useState<string>();
  const revoke = async (): Promise<void> => {
    setRenewed((await answerTo(api.results[":filename"].revoke.$post({ param }))).shareUrl);
    toast(t`The old link is dead. The one shown is new.`);
    changed();
  };
  const remove = async (): Promise<void> => {
    await api.results[":filename"].$delete({ param }).catch(unlessGone);
    toast(t`${file.filename} is deleted.`);
    document.querySelector("h1")?.focus();
    changed();
  };
  return (
    <div class="stack">
      {text.value === undefined ? (
        text.placeholder
      ) : (
        <textarea
          class="file-text"
          readOnly
          wrap="off"
          rows={8}
          aria-label={t`Contents of ${file.filename}`}
          value={text.value}
        />
      )}
      <p class="small">{t`Anyone who has this link can read this file, and no other.`}</p>
      <CopyLink label={t`Share link`} url={renewed ?? file.shareUrl} />
      <div class="row">
        <Confirm
          question={t`The present link will stop working for everyone.`}
          answer={t`Revoke it`}
          run={revoke}
        >{t`Revoke the link`}</Confirm>
        <Confirm
          question={t`Delete ${file.filename} for good?`}
          answer={t`Delete it`}
          run={remove}
        >{t`Delete`}</Confirm>
      </div>
    </div>
  );
}

export function Files(): JSX.Element {
  const { value, placeholder, reload } = useLoad(fetchBelongings);
  const [shown, setShown] = useKept<string | undefined>("file", undefined);

  const find = async (typed: string): Promise<void> => {
    const { files } = await fetchBelongings();
    const [file] = filesMeantBy(typed).flatMap((meant) =>
      files.filter(({ filename }) => filenameKey(filename) === filenameKey(meant)),
    );
    if (!file) throw refusal("noSuchFile");
    setShown(file.filename);
    reload();
    location.assign(file.url);
  };

  return (
    <SheetPage title={t`Result files`}>
      <Ask name="filename" label={t`Enter the filename`} button={t`Download`} submit={find} />
      {!value && placeholder}
      {value?.files.length === 0 && (
        <p>{t`No files yet. Finish a round, open Results and save them.`}</p>
      )}
      {value?.files.map((file) => (
        <section key={file.filename} class="card stack">
          <div class="row spread">
            <div>
              <h2>{file.filename}</h2>
              <p class="small">
                {plural(file.rounds, { one: "# round", other: "# rounds" })} ·{" "}
                {dayOf(file.updatedAt)}
              </p>
            </div>
            <div class="row">
              <a class="button" href={file.url}>{t`Download`}</a>
              <Action run={() => setShown(shown === file.filename ? undefined : file.filename)}>
                {shown === file.filename ? t`Hide` : t`Show and share`}
              </Action>
            </div>
          </div>
          {shown === file.filename && <Contents file={file} changed={reload} />}
        </section>
      ))}
      <KeyOffer mine={value} />
      <p class="small">
        {t`Only this browser, and any that you link to it, sees these files. They stay until you delete them, or until nobody has used them for ${FOLDER_DAYS} days.`}{" "}
        <a href="/device">{t`Use them on another device`}</a>
      </p>
    </SheetPage>
  );
}

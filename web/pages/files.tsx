import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { filenameKey, filesMeantBy } from "../../worker/common/filenames";
import { FOLDER_DAYS } from "../../worker/common/limits";
import type { Belongings, FileInfo } from "../../worker/common/protocol";
import { refusal } from "../../worker/common/refusal";
import { api, fileText } from "../net/api";
import { Action, toast } from "../ui/action";
import { Ask } from "../ui/ask";
import { Confirm } from "../ui/confirm";
import { CopyLink } from "../ui/copy-link";
import { Heading, Page } from "../ui/page";
import { useLoad } from "../ui/use-load";
import { counted, dayOf } from "../ui/wording";
import { KeyOffer } from "./key-offer";
import "../ui/cards.css";
import "./files.css";

function Contents({ file, changed }: { file: FileInfo; changed(): void }): JSX.Element {
  const text = useLoad(() => fileText(file.url), file.updatedAt);
  const param = { filename: file.filename };
  const [renewed, setRenewed] = useState<string>();
  const revoke = async (): Promise<void> => {
    setRenewed((await api("post", "/results/:filename/revoke", { param })).shareUrl);
    toast("The old link is dead. The one shown is new.");
    changed();
  };
  const remove = async (): Promise<void> => {
    await api("delete", "/results/:filename", { param });
    toast(`${file.filename} is deleted.`);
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
          aria-label={`Contents of ${file.filename}`}
          value={text.value}
        />
      )}
      <p class="small">Anyone who has this link can read this file, and no other.</p>
      <CopyLink label="Share link" url={renewed ?? file.shareUrl} />
      <div class="row">
        <Confirm
          question="The present link will stop working for everyone."
          answer="Revoke it"
          run={revoke}
        >
          Revoke the link
        </Confirm>
        <Confirm question={`Delete ${file.filename} for good?`} answer="Delete it" run={remove}>
          Delete
        </Confirm>
      </div>
    </div>
  );
}

export function Files(): JSX.Element {
  const list = (): Promise<Belongings> => api("get", "/browser");
  const { value, placeholder, reload } = useLoad(list);
  const [shown, setShown] = useState<string>();

  const find = async (typed: string): Promise<void> => {
    const { files } = await list();
    const [file] = filesMeantBy(typed).flatMap((meant) =>
      files.filter(({ filename }) => filenameKey(filename) === filenameKey(meant)),
    );
    if (!file) throw refusal("noSuchFile");
    setShown(file.filename);
    reload();
    location.assign(file.url);
  };

  return (
    <Page title="Result files">
      <section class="sheet">
        <Heading>Result files</Heading>
        <Ask label="Enter the filename" button="Download" submit={find} />
        {!value && placeholder}
        {value?.files.length === 0 && (
          <p>No files yet. Finish a round, open Results and save them.</p>
        )}
        {value?.files.map((file) => (
          <section key={file.filename} class="card stack">
            <div class="row spread">
              <div>
                <h2>{file.filename}</h2>
                <p class="small">
                  {counted(file.rounds, "round")} · {dayOf(file.updatedAt)}
                </p>
              </div>
              <div class="row">
                <a class="button" href={file.url}>
                  Download
                </a>
                <Action run={() => setShown(shown === file.filename ? undefined : file.filename)}>
                  {shown === file.filename ? "Hide" : "Show and share"}
                </Action>
              </div>
            </div>
            {shown === file.filename && <Contents file={file} changed={reload} />}
          </section>
        ))}
        <KeyOffer mine={value} />
        <p class="small">
          Only this browser, and any that you link to it, sees these files. They stay until you
          delete them, or until nobody has used them for {FOLDER_DAYS} days.{" "}
          <a href="/device">Use them on another device</a>
        </p>
      </section>
    </Page>
  );
}

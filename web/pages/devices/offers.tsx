import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEVICE_LINK_MINUTES } from "../../../worker/common/limits";
import type { DeviceLinkInfo } from "../../../worker/common/protocol";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { CopyLink } from "../../ui/copy-link";
import { opened } from "../../ui/memory";
import { QrCode } from "../../ui/qr-code";

function Shown({
  link: { url, code },
  label,
}: {
  link: DeviceLinkInfo;
  label: string;
}): JSX.Element {
  return (
    <>
      <QrCode url={url} />
      <div class="no-print">
        <CopyLink label={label} url={url} />
      </div>
      <p role="status">
        Or open {new URL(url).host}/device there, and type <strong class="whole">{code}</strong>
      </p>
    </>
  );
}

export function DeviceOffer({ made }: { made(): void }): JSX.Element {
  const [link, setLink] = useState<DeviceLinkInfo>();
  const make = async (): Promise<void> => {
    setLink(await api("post", "/device-links", { json: { sessions: opened() } }));
    made();
  };
  return (
    <section class="card stack no-print">
      <h2>Link another device now</h2>
      <p>
        The link works once, for {DEVICE_LINK_MINUTES} minutes. Whoever opens it gets your classes,
        games, lists and files, so keep it off the projector.
      </p>
      {link && <Shown link={link} label="Device link" />}
      <Action run={make}>{link ? "Make another link" : "Make a link"}</Action>
    </section>
  );
}

export function KeyMaker({ hasKey, made }: { hasKey: boolean; made(): void }): JSX.Element {
  const [key, setKey] = useState<DeviceLinkInfo>();
  const make = async (): Promise<void> => {
    setKey(await api("post", "/key", { json: { sessions: opened() } }));
    made();
  };
  return (
    <section class="card stack">
      <h2>Your hangman key</h2>
      <p>
        A key brings your classes, games, lists and files back to any browser, as often as you like.
        So can anyone who finds it: keep it as you would a house key.
      </p>
      {key && (
        <>
          <Shown link={key} label="Key link" />
          <p class="warning no-print">
            Print it, or bookmark the link on your own computer, now. It cannot be shown again.
          </p>
          <p class="small">
            On a shared computer, type the code: it then leaves no trace. Press “Forget this
            browser” before you leave.
          </p>
          <div class="row no-print">
            <Action kind="primary" run={() => print()}>
              Print the key
            </Action>
            <a href={key.url} onClick={(event) => event.preventDefault()}>
              Hangman key (drag to your bookmarks)
            </a>
          </div>
        </>
      )}
      {!key && !hasKey && (
        <Action kind="primary" run={make}>
          Make a key
        </Action>
      )}
      {!key && hasKey && (
        <Confirm
          question="The key that you have will stop working. Linked browsers stay linked."
          answer="Make a new key"
          run={make}
        >
          You have a key. Replace it
        </Confirm>
      )}
    </section>
  );
}

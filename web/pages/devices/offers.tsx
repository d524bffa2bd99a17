import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEVICE_LINK_MINUTES } from "#common/protocol/limits";
import type { DeviceLinkInfo } from "#common/protocol/views";
import { t } from "#i18n";
import { Trans } from "#trans";
import { answerTo, api } from "../../net/api";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { CopyLink } from "../../ui/copy-link";
import { opened } from "../../ui/memory";
import { QrCode } from "../../ui/qr-code";
import { useShownOnce } from "../../ui/secret";

function Shown({ url, code, label }: DeviceLinkInfo & { label: string }): JSX.Element {
  useShownOnce(true);
  const address = `${new URL(url).host}/device`;
  return (
    <>
      {" "}
      <QrCode url={url} />
      <div class="no-print">
        <CopyLink label={label} url={url} />
      </div>
      <p role="status">
        <Trans>
          Or open {address} there, and type <strong class="whole">{code}</strong>
        </Trans>
      </p>
    </>
  );
}

export function DeviceOffer({ made }: { made(): void }): JSX.Element {
  const [link, setLink] = useState<DeviceLinkInfo>();
  const make = async (): Promise<void> => {
    setLink(await answerTo(api["device-links"].$post({ json: { sessions: opened() } })));
    made();
  };
  return (
    <section class="card stack no-print">
      <h2>{t`Link another device now`}</h2>
      <p>{t`The link works once, for ${DEVICE_LINK_MINUTES} minutes. Whoever opens it gets everything that you keep here, so keep it off the projector.`}</p>
      {link && <Shown {...link} label={t`Device link`} />}
      <Action run={make}>{link ? t`Make another link` : t`Make a link`}</Action>
    </section>
  );
}

export function KeyMaker({ hasKey, made }: { hasKey: boolean; made(): void }): JSX.Element {
  const [key, setKey] = useState<DeviceLinkInfo>();
  const make = async (): Promise<void> => {
    setKey(await answerTo(api.key.$post({ json: { sessions: opened() } })));
    made();
  };
  return (
    <section class="card stack">
      <h2>{t`Your hangman key`}</h2>
      <p>{t`A key brings everything that you keep here back to any browser, as often as you like. Anyone who finds it can use it too: keep it as you would a house key.`}</p>
      {key && (
        <>
          <Shown {...key} label={t`Key link`} />
          <p class="warning no-print">{t`Print it, or bookmark the link on your own computer, now. It cannot be shown again.`}</p>
          <p class="small">{t`On a shared computer, type the code: it then leaves no trace. Press “Forget this browser” before you leave.`}</p>
          <div class="row no-print">
            <Action kind="primary" run={() => print()}>{t`Print the key`}</Action>
            <a
              href={key.url}
              onClick={(event) => event.preventDefault()}
            >{t`Hangman key (drag to your bookmarks)`}</a>
          </div>
        </>
      )}
      {!key && !hasKey && <Action kind="primary" run={make}>{t`Make a key`}</Action>}
      {!key && hasKey && (
        <Confirm
          question={t`The key that you have will stop working. Linked browsers stay linked.`}
          answer={t`Make a new key`}
          run={make}
        >{t`You have a key. Replace it`}</Confirm>
      )}
    </section>
  );
}

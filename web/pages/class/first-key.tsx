import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { updateEntry } from "../../ui/history";
import { opened } from "../../ui/memory";
import { Heading, Page } from "../../ui/page";
import { useLoad } from "../../ui/use-load";
import { KeyMaker, KeyText, ShownKey } from "../devices/offers";

declare module "../../ui/history" {
  interface EntryState {
    /** It has just been made, and its teacher has yet to go on from her key. */
    firstClass?: { code: string; name: string };
  }
}

/** The last step of making a first class. The key is covered at first, since the screen may be projected. */
export function FirstKey({ code, name }: { code: string; name: string }): JSX.Element {
  const [isCovered, setCovered] = useState(true);
  // After a reload there is a key already, which she may have printed.
  const { value, placeholder } = useLoad(async () => {
    const { hasKey } = await api("get", "/browser");
    return {
      key: hasKey ? undefined : await api("post", "/key", { json: { sessions: opened() } }),
    };
  });
  const goOn = (): void => {
    updateEntry({ firstClass: undefined });
    location.replace(`/c/${code}`);
  };
  return (
    <Page title={name}>
      <section class="sheet">
        <div class="no-print">
          <Heading>{t`${name} is made. Now keep your key.`}</Heading>
        </div>
        {!value && placeholder}
        {value?.key && (
          <section class="card stack">
            <KeyText />
            {isCovered ? (
              <>
                <p class="warning">{t`Keep this page off the projector.`}</p>
                <Action kind="primary" run={() => setCovered(false)}>{t`Show the key`}</Action>
              </>
            ) : (
              <ShownKey link={value.key} />
            )}
          </section>
        )}
        {value && !value.key && (
          <>
            <p class="warning">{t`A key cannot be shown twice. If you have not printed or saved yours, replace it.`}</p>
            <KeyMaker hasKey />
          </>
        )}
        {(!value?.key || !isCovered) && <Action run={goOn}>{t`Go to the class`}</Action>}
      </section>
    </Page>
  );
}

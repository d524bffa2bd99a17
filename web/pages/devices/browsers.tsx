import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Belongings, LinkedBrowser } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { answerTo, api } from "../../net/api";
import { Confirm } from "../../ui/confirm";
import { forgetEverything } from "../../ui/memory";
import { useLoad } from "../../ui/use-load";
import { dayOf, sentences } from "../../ui/wording";
import { hasOtherWayIn, thingsIn } from "./counts";

function nameOf({ program, system, sharesSecret }: LinkedBrowser): string {
  if (sharesSecret) return t`Browsers linked before the update, if any has not visited since`;
  const browser = program ?? t`A browser`;
  return system ? t`${browser} on ${system}` : browser;
}

type BrowsersProps = { mine: Belongings; changed(): void };

export function Browsers({ mine, changed }: BrowsersProps): JSX.Element | null {
  const { value } = useLoad(() => answerTo(api.browsers.$get()), mine);
  const [report, setReport] = useState("");
  const signOut = async ({ id }: LinkedBrowser): Promise<void> => {
    const { endedKey, endedLinks } = await answerTo(api.browsers[":id"].$delete({ param: { id } }));
    setReport(
      sentences(
        t`It is signed out.`,
        endedKey && t`The key that it made has ended: make a new one.`,
        endedLinks > 0 &&
          t`Its ${plural(endedLinks, { one: "# unused link", other: "# unused links" })} ended too.`,
      ),
    );
    changed();
  };
  if (!value || (value.browsers.length < 2 && !report)) return null;
  return (
    <section class="card stack no-print">
      <h2>{t`Linked browsers`}</h2>
      <p class="small">{t`The latest to be seen is first, to within an hour. A guess in a game is not noted.`}</p>
      <ul class="lines roomy">
        {value.browsers.map((browser) => (
          <li key={browser.id}>
            <div>
              <strong>{nameOf(browser)}</strong>
              <p class="small">
                {browser.isThis ? t`This browser` : t`Seen ${dayOf(browser.usedAt)}`}
              </p>
            </div>
            {!browser.isThis && (
              <Confirm
                question={sentences(
                  t`It will open nothing of yours, and any link that it made ends.`,
                  browser.madeKey && t`It made your key, so the key ends too.`,
                )}
                answer={t`Sign it out`}
                run={() => signOut(browser)}
              >{t`Sign out`}</Confirm>
            )}
          </li>
        ))}
      </ul>
      <p class="note" role="status">
        {report}
      </p>
    </section>
  );
}

function warningFor(mine: Belongings): string {
  const things = thingsIn(mine);
  if (!things)
    return t`This browser will lose its place in the games and classes that it has joined.`;
  if (!hasOtherWayIn(mine)) {
    return t`This browser is the only way to its ${things}. They will be lost for good, unless you make a key or link another device first.`;
  }
  return mine.hasKey
    ? t`Its ${things} will open only with your key, or on a browser that you have linked.`
    : t`Its ${things} will open only on a browser that you have linked.`;
}

export function Forget({ mine }: { mine: Belongings }): JSX.Element {
  const forget = async (): Promise<void> => {
    await api.browser.$delete();
    forgetEverything();
    location.replace("/");
  };
  return (
    <section class="card stack no-print">
      <h2>{t`On a shared computer?`}</h2>
      <p>{t`Leave nothing here for the next person.`}</p>
      <Confirm
        question={warningFor(mine)}
        answer={t`Forget it`}
        run={forget}
      >{t`Forget this browser`}</Confirm>
    </section>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Belongings, LinkedBrowser } from "../../../worker/common/protocol";
import { api } from "../../net/api";
import { Confirm } from "../../ui/confirm";
import { remember } from "../../ui/memory";
import { useLoad } from "../../ui/use-load";
import { counted, dayOf, timeOf } from "../../ui/wording";
import { hasOtherWayIn, thingsIn } from "./counts";

function nameOf({ program, system, sharesSecret }: LinkedBrowser): string {
  if (sharesSecret) return "Browsers linked before the update, if any has not visited since";
  return [program ?? "A browser", system].filter(Boolean).join(" on ");
}

export function Browsers({
  mine,
  changed,
}: {
  mine: Belongings;
  changed(): void;
}): JSX.Element | null {
  const { value } = useLoad(() => api("get", "/browsers"), mine);
  const [report, setReport] = useState("");
  const signOut = async ({ id }: LinkedBrowser): Promise<void> => {
    const { endedKey, endedLinks } = await api("delete", "/browsers/:id", { param: { id } });
    const key = endedKey ? " The key that it made has ended: make a new one." : "";
    setReport(
      `It is signed out.${key}${endedLinks ? ` Its ${counted(endedLinks, "unused link")} ended too.` : ""}`,
    );
    changed();
  };
  if (!value || (value.browsers.length < 2 && !report)) return null;
  return (
    <section class="card stack no-print">
      <h2>Linked browsers</h2>
      <ul class="lines roomy">
        {value.browsers.map((browser) => (
          <li key={browser.id}>
            <div>
              <strong>{nameOf(browser)}</strong>
              <p class="small">
                {browser.isThis
                  ? "This browser"
                  : `Seen ${dayOf(browser.usedAt)}, ${timeOf(browser.usedAt)}`}
              </p>
            </div>
            {!browser.isThis && (
              <Confirm
                question={`It will open nothing of yours, and any link that it made ends.${browser.madeKey ? " It made your key, so the key ends too." : ""}`}
                answer="Sign it out"
                run={() => signOut(browser)}
              >
                Sign out
              </Confirm>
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
    return "This browser will lose its place in the games and classes that it has joined.";
  if (!hasOtherWayIn(mine)) {
    return `This browser is the only way to its ${things}. They will be lost for good, unless you make a key or link another device first.`;
  }
  return `Its ${things} will open only ${mine.hasKey ? "with your key, or " : ""}on a browser that you have linked.`;
}

export function Forget({ mine }: { mine: Belongings }): JSX.Element {
  const forget = async (): Promise<void> => {
    await api("delete", "/browser");
    // Other tabs hear of a clearing only if there was something to clear.
    remember({ forgottenAt: 0 });
    localStorage.clear();
    sessionStorage.clear();
    remember({ forgottenAt: Date.now() });
    location.replace("/");
  };
  return (
    <section class="card stack no-print">
      <h2>On a shared computer?</h2>
      <p>Leave nothing here for the next person.</p>
      <Confirm question={warningFor(mine)} answer="Forget it" run={forget}>
        Forget this browser
      </Confirm>
    </section>
  );
}

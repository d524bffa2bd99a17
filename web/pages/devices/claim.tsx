import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Belongings } from "#common/protocol/views";
import { t } from "#i18n";
import { answerTo, api } from "../../net/api";
import { Action } from "../../ui/action";
import { Check } from "../../ui/fields";
import { opened } from "../../ui/memory";
import { Heading } from "../../ui/page";
import { useShownOnce } from "../../ui/secret";
import { useLoad } from "../../ui/use-load";
import { sentences } from "../../ui/wording";
import { hasOtherWayIn, inWords, thingsIn } from "./counts";

function outcomeFor(mine: Belongings, bring: boolean): string {
  if (!bring) {
    return hasOtherWayIn(mine)
      ? t`They stay with the browsers or the key that open them now, and leave this one.`
      : t`Nothing else can open them, so they will be lost.`;
  }
  return sentences(
    t`The two become one for good, and where two names clash this browser’s gets a number.`,
    mine.browsers > 1 && t`The browsers that are linked to this one come along too.`,
    mine.hasKey && t`The key that opens them now will stop working.`,
  );
}

/** Where a device link or a key leads. `bring` merges this browser's own things into the link's. */
export function Claim({ code, mine }: { code: string; mine: Belongings }): JSX.Element {
  const param = { code };
  const offer = useLoad(() => answerTo(api["device-links"][":code"].$get({ param })));
  // Unticked unless they would be lost: on a school computer, this browser's classes and lists may
  // be another teacher's.
  const [bring, setBring] = useState(!hasOtherWayIn(mine));
  const [linked, setLinked] = useState(false);
  useShownOnce(offer.value?.linked === false && !linked);
  const claim = async (): Promise<void> => {
    await api["device-links"][":code"].$post({ param, json: { sessions: opened(), bring } });
    setLinked(true);
  };
  if (linked || offer.value?.linked) {
    return (
      <div class="stack">
        <Heading>{t`This browser is linked`}</Heading>
        <p>{t`On a shared computer, press “Forget this browser” before you leave.`}</p>
        <a class="button primary" href="/">{t`See your games and files`}</a>
      </div>
    );
  }
  const own = thingsIn(mine);
  const things = offer.value && inWords(offer.value);
  return (
    <>
      <Heading>{t`Link this browser?`}</Heading>
      {offer.value ? (
        <>
          <p>
            {things
              ? t`It will share the other device’s ${things} from now on.`
              : t`It will share the other device’s games from now on.`}
          </p>
          {own && (
            <div class="card">
              <Check
                checked={bring}
                change={setBring}
              >{t`This browser’s own ${own} are mine too: bring them along`}</Check>
              <p class="small">{outcomeFor(mine, bring)}</p>
            </div>
          )}
          <p class="warning">{t`Go on only if you made this link or key yourself.`}</p>
          <Action kind="primary" run={claim}>{t`Link this browser`}</Action>
        </>
      ) : (
        offer.placeholder
      )}
      <a href="/">{t`Cancel`}</a>
    </>
  );
}

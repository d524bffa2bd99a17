// Signing in with no card, which is possible only while the teacher lets names be picked.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassView, PupilsClass } from "#common/protocol/class-views";
import type { Named } from "#common/protocol/views";
import { t } from "#i18n";
import { Trans } from "#trans";
import { answerTo, classApi } from "../../net/api";
import { Action } from "../../ui/action";
import { Heading } from "../../ui/page";
import { useShownOnce } from "../../ui/secret";

interface NamesProps {
  code: string;
  freeNames: Named[];
  picked(view: ClassView): void;
}

export function Names({ code, freeNames, picked }: NamesProps): JSX.Element {
  const [chosen, setChosen] = useState<Named>();
  if (chosen) {
    const pick = (): Promise<void> =>
      answerTo(classApi.pick.$post({ param: { code }, json: { pupil: chosen.id } })).then(picked);
    return (
      <>
        <h2>{t`Are you ${chosen.name}?`}</h2>
        <div class="row question">
          <Action kind="primary" focus run={pick}>{t`Yes, I’m ${chosen.name}`}</Action>
          <Action run={() => setChosen(undefined)}>{t`No`}</Action>
        </div>
      </>
    );
  }
  return (
    <>
      <h2>{freeNames.length > 0 ? t`Pick your name` : t`Every name has been picked`}</h2>
      <div class="free-names">
        {[...freeNames]
          .sort((a, b) => a.name.localeCompare(b.name))
          .map((free) => (
            <Action key={free.id} run={() => setChosen(free)}>
              {free.name}
            </Action>
          ))}
      </div>
    </>
  );
}

export function NewCode({ picked, done }: { picked: PupilsClass; done(): unknown }): JSX.Element {
  useShownOnce(true);
  return (
    <section class="sheet centre sign-in">
      <Heading>{t`Hello, ${picked.you.name}`}</Heading>
      <p>{t`This is your personal code. Write it down and keep it secret: it signs you in on any device.`}</p>
      <p class="personal-code" translate={false}>
        {picked.you.personalCode}
      </p>
      <p>
        <Trans>
          Your class’s code is <strong class="whole">{picked.code}</strong>. Your teacher can tell
          you both again.
        </Trans>
      </p>
      <Action kind="primary" run={done}>{t`Go on`}</Action>
    </section>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "#i18n";
import { Trans } from "#trans";
import type { ClassView } from "../../../worker/common/class-protocol";
import type { Named } from "../../../worker/common/protocol";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { Heading } from "../../ui/page";
import { useShownOnce } from "../../ui/shown-once";
import "./sign-in.css";

interface SignInProps {
  code: string;
  name: string;
  /** Who is signed in on this browser, but has yet to say that it is they who are here. */
  pupil?: Named | null;
  freeNames?: Named[];
  /** With the class's answer, if this took a request. */
  done(view?: ClassView): unknown;
}

function Names({
  code,
  freeNames,
  picked,
}: {
  code: string;
  freeNames: Named[];
  picked(view: ClassView): void;
}): JSX.Element {
  const [chosen, setChosen] = useState<Named>();
  if (chosen) {
    const pick = async (): Promise<void> => {
      const answer = api("post", "/classes/:code/pick", {
        param: { code },
        json: { pupil: chosen.id },
      });
      picked(await answer);
    };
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

/** Shows nothing of any pupil's but the name of the one who was here last. */
export function SignIn({ code, name, pupil, freeNames, done }: SignInProps): JSX.Element {
  const [picked, setPicked] = useState<ClassView>();
  useShownOnce(picked !== undefined);
  const signIn = async (personalCode: string): Promise<unknown> =>
    done(await api("post", "/classes/:code/sign-in", { param: { code }, json: { personalCode } }));
  if (picked && "you" in picked) {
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
        <Action kind="primary" run={() => done(picked)}>{t`Go on`}</Action>
      </section>
    );
  }
  return (
    <section class="sheet sign-in">
      <p class="note">{name}</p>
      <Heading>{t`Who is playing?`}</Heading>
      {pupil && (
        <div class="row question">
          <Action kind="primary" run={() => done()}>{t`I’m ${pupil.name}`}</Action>
        </div>
      )}
      {!pupil && freeNames && <Names code={code} freeNames={freeNames} picked={setPicked} />}
      {pupil && (
        <>
          <h2>{t`Someone else?`}</h2>
          {freeNames && (
            <p>{t`Only one name can be picked on a device, so you need your personal code.`}</p>
          )}
        </>
      )}
      <Ask
        label={t`Enter your personal code`}
        button={t`Sign in`}
        field={{ autocapitalize: "characters", placeholder: "BCDFG-HJKLM" }}
        submit={signIn}
      />
      <p class="small">{t`It is on your card. If you have none, ask your teacher.`}</p>
    </section>
  );
}

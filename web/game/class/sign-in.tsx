import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassView } from "#common/protocol/class-views";
import type { Named } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { lazy } from "../../ui/lazy";
import { Heading } from "../../ui/page";
import "./sign-in.css";
import { answerTo, classApi } from "../../net/api";

const Names = lazy("Names", () => import("./picking"));
const NewCode = lazy("NewCode", () => import("./picking"));

interface SignInProps {
  code: string;
  name: string;
  /** The pupil who is signed in here, but has yet to confirm that they are at the device. */
  pupil?: Named | null;
  freeNames?: Named[];
  wasRemoved?: true;
  /** `view` is the answer to signing in. There is none if the pupil only confirmed their name. */
  done(view?: ClassView): unknown;
}

/** Anyone may be at the device, so this shows names only, and nobody's work. */
export function SignIn(props: SignInProps): JSX.Element {
  const { code, name, pupil, freeNames, wasRemoved, done } = props;
  const [picked, setPicked] = useState<ClassView>();
  const signIn = async (personalCode: string): Promise<unknown> =>
    done(await answerTo(classApi["sign-in"].$post({ param: { code }, json: { personalCode } })));
  if (picked && "you" in picked) return <NewCode picked={picked} done={() => done(picked)} />;
  return (
    <section class="sheet sign-in">
      <p class="note">{name}</p>
      {wasRemoved && (
        <p
          class="warning"
          role="alert"
        >{t`The teacher who made this class has removed you from it. Ask them if you need a new link.`}</p>
      )}
      <Heading>{t`Who is playing?`}</Heading>
      {!pupil && freeNames && <Names code={code} freeNames={freeNames} picked={setPicked} />}
      {pupil && (
        <>
          <div class="row question">
            <Action kind="primary" run={() => done()}>{t`I’m ${pupil.name}`}</Action>
          </div>
          <h2>{t`Someone else?`}</h2>
          {freeNames && (
            <p>{t`Only one name can be picked on a device, so you need your personal code.`}</p>
          )}
        </>
      )}
      <Ask
        name="personal code"
        label={t`Enter your personal code`}
        button={t`Sign in`}
        field={{ autocapitalize: "characters", placeholder: "BCDFG-HJKLM" }}
        submit={signIn}
      />
      <p class="small">{t`It is on your card. If you have none, ask your teacher.`}</p>
    </section>
  );
}

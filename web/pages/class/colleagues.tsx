import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TEACHER_LINK_DAYS } from "#common/protocol/limits";
import { t } from "#i18n";
import { answerTo, classApi } from "../../net/api";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { CopyLink } from "../../ui/copy-link";
import { useShownOnce } from "../../ui/secret";
import { allOf } from "../../ui/wording";
import { changeClass, type TeacherProps } from "./taught-class";

export function isOwner({ teachers, teacher }: TeacherProps["taught"]): boolean {
  return teachers.some(({ id, isOwner }) => isOwner && id === teacher);
}

/** A colleague who has left may still know the pupils' personal codes. */
function NewCardsOffer(props: TeacherProps): JSX.Element | null {
  const { code, cardsKnownTo } = props.taught;
  if (!cardsKnownTo) return null;
  const renew = async (): Promise<void> => {
    await changeClass(props, { type: "new-cards" });
    location.assign(`/c/${code}/cards`);
  };
  return (
    <div class="stack">
      <p
        class="warning"
        role="alert"
      >{t`The pupils’ cards are still known to ${allOf(cardsKnownTo)}.`}</p>
      <div class="row">
        <Confirm
          question={t`Every pupil is signed out, and needs their new card. The marks stay.`}
          answer={t`Make new cards`}
          run={renew}
        >{t`Give everyone a new card`}</Confirm>
        <Action
          kind="quiet"
          run={() => changeClass(props, { type: "keep-cards" })}
        >{t`Keep the cards`}</Action>
      </div>
    </div>
  );
}

function Invitation({ taught: { code } }: TeacherProps): JSX.Element {
  const [url, setUrl] = useState<string>();
  useShownOnce(url !== undefined);
  const invite = async (): Promise<void> =>
    setUrl((await answerTo(classApi["teacher-link"].$post({ param: { code } }))).url);
  if (!url) return <Action run={invite}>{t`Invite a colleague`}</Action>;
  return (
    <>
      <p class="warning">{t`Whoever opens this link teaches this class, so keep it off the projector. It works once, for ${TEACHER_LINK_DAYS} days.`}</p>
      <CopyLink label={t`Link for a colleague`} url={url} />
    </>
  );
}

export function Colleagues(props: TeacherProps): JSX.Element {
  const { taught, show } = props;
  const { code, name: className, teacher, teachers } = taught;
  const remove = async (id: number): Promise<void> => {
    const json = { teacher: id };
    const view = await answerTo(classApi["remove-teacher"].$post({ param: { code }, json }));
    if ("pupils" in view) show(view);
    else location.replace("/classes");
  };
  const mayRemove = isOwner(taught);
  return (
    <section class="card stack">
      <h2>{t`Teachers`}</h2>
      {teachers.length === 1 && (
        <p class="small">{t`A colleague sees this class’s marks, sets its homework and runs its races. They see nothing else of yours.`}</p>
      )}
      <ul class="lines">
        {teachers.length > 1 &&
          teachers.map(({ id, name }) => (
            <li key={id}>
              <strong>{name ?? t`The teacher who made the class`}</strong>
              {name && mayRemove && (
                <Confirm
                  label={t`Remove ${name}`}
                  question={t`${name} can no longer open this class or its games. The games and marks stay.`}
                  answer={t`Remove ${name}`}
                  run={() => remove(id)}
                >{t`Remove`}</Confirm>
              )}
              {name && id === teacher && (
                <Confirm
                  question={t`You will need a new link to teach ${className} again.`}
                  answer={t`Leave it`}
                  run={() => remove(id)}
                >{t`Leave this class`}</Confirm>
              )}
            </li>
          ))}
      </ul>
      {mayRemove && <NewCardsOffer {...props} />}
      {mayRemove && <Invitation key={teachers.length} {...props} />}
    </section>
  );
}

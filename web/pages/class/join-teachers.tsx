import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { readCode } from "#common/protocol/codes";
import { t } from "#i18n";
import { classApi, fetchClass } from "../../net/api";
import { Ask } from "../../ui/ask";
import { Page } from "../../ui/page";
import { takeSecret } from "../../ui/secret";
import { SheetPage } from "../../ui/sheet-page";
import { useKept } from "../../ui/use-kept";
import { useLoad } from "../../ui/use-load";

/** Where a colleague's link leads. */
export function JoinTeachers({ code }: { code: string }): JSX.Element {
  const [given] = useState(() => takeSecret((typed) => readCode("teacher", typed)));
  const [secret, keep] = useKept("invitation", given);
  useLayoutEffect(() => keep(given ?? secret), []);
  const { value: view, placeholder } = useLoad(() => fetchClass(code));

  if (!view) return <Page>{placeholder}</Page>;
  const join = async (name: string): Promise<void> => {
    await classApi["join-teachers"].$post({ param: { code }, json: { code: secret ?? "", name } });
    location.replace(`/c/${code}`);
  };

  const isTeacher = "pupils" in view;
  return (
    <SheetPage title={t`Teach ${view.name}`} kind="sign-in">
      {isTeacher && (
        <p>{t`You teach this class already. The link is for your colleague to open.`}</p>
      )}
      {isTeacher && <a class="button primary" href={`/c/${code}`}>{t`Go to the class`}</a>}
      {!isTeacher && !secret && (
        <p class="warning">{t`Open the link from your colleague again.`}</p>
      )}
      {!isTeacher && secret && (
        <>
          <p>{t`You will see its marks, set its homework and run its races. Do this in your own browser, and not on a computer that pupils use.`}</p>
          <Ask
            focus
            name="name"
            label={t`Your name, for the other teachers`}
            button={t`Join`}
            field={{ autocapitalize: "words" }}
            submit={join}
          />
        </>
      )}
    </SheetPage>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NewPupil, PublicClass } from "#common/protocol/class-views";
import { CLASS_DAYS } from "#common/protocol/limits";
import { t } from "#i18n";
import { answerTo, api, fetchBelongings } from "../../net/api";
import { sendOnce } from "../../net/host-calls";
import { Action } from "../../ui/action";
import { TextField } from "../../ui/fields";
import { Heading, Page } from "../../ui/page";
import { SheetPage } from "../../ui/sheet-page";
import { useKept } from "../../ui/use-kept";
import { useLoad } from "../../ui/use-load";
import { KeyMaker } from "../devices/offers";
import { KeyOffer } from "../key-hints";
import { ClassLinks } from "./class-links";
import { NamesForm } from "./names-form";

/** The last step of making a first class. The key waits for a press, since the screen may be projected. */
function FirstKey({ code, name, done }: PublicClass & { done(): void }): JSX.Element {
  const { value: mine, placeholder } = useLoad(fetchBelongings);
  const [isMade, setMade] = useState(false);
  const goOn = (): void => {
    done();
    location.replace(`/c/${code}`);
  };
  return (
    <Page title={name}>
      <section class="sheet">
        <div class="stack no-print">
          <Heading>{t`${name} is made. Now keep your key.`}</Heading>
          {!isMade && (
            <p class="warning">
              {mine?.hasKey
                ? t`A key cannot be shown twice. If you have not printed or saved yours, replace it.`
                : t`Keep this page off the projector.`}
            </p>
          )}
        </div>
        {mine ? <KeyMaker hasKey={mine.hasKey} made={() => setMade(true)} /> : placeholder}
        {(isMade || mine?.hasKey) && <Action run={goOn}>{t`Go to the class`}</Action>}
      </section>
    </Page>
  );
}

export function Classes(): JSX.Element {
  const { value: mine } = useLoad(fetchBelongings);
  const [name, setName, forgetName] = useKept("class name", "", "for this tab");
  // A teacher's first class, held here while they are asked to make a key.
  const [first, setFirst, forgetFirst] = useKept<PublicClass | undefined>(
    "first class",
    undefined,
    "for this visit",
  );
  const submit = async (pupils: NewPupil[]): Promise<void> => {
    const given = { name, pupils, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    const { code, name: named } = await sendOnce(given, (id) =>
      answerTo(api.classes.$post({ json: { ...given, id } })),
    );
    forgetName();
    const { classes, hasKey } = mine ?? (await fetchBelongings());
    if (hasKey || classes.some((other) => other.code !== code))
      return location.assign(`/c/${code}`);

    setFirst({ code, name: named });
  };
  if (first) return <FirstKey {...first} done={forgetFirst} />;
  return (
    <SheetPage title={t`Classes`}>
      <p>{t`A class is your pupils’ names and one link that lasts all year. It keeps their marks, and the words that each has yet to learn.`}</p>
      {mine && mine.classes.length > 0 && (
        <section class="card">
          <ClassLinks {...mine} />
        </section>
      )}
      <a href="/lists">{t`My lists`}</a>
      <KeyOffer mine={mine} />
      <section class="card stack">
        <h2>{t`New class`}</h2>
        <NamesForm button={t`Create the class`} submit={submit}>
          <TextField label={t`Name of the class`} placeholder="4B" value={name} change={setName} />
        </NamesForm>
        <p class="small">{t`First names are enough. Only its teachers see the marks. A class is deleted when you say so, or after ${CLASS_DAYS} days without use.`}</p>
      </section>
    </SheetPage>
  );
}

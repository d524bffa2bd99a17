import type { JSX } from "preact";
import type { Belongings } from "#common/protocol/views";
import { t } from "#i18n";
import { Trans } from "#trans";

/** Shown once there is something to lose, until a key has been made. */
export function KeyOffer({ mine }: { mine: Belongings | undefined }): JSX.Element | null {
  if (!mine || mine.hasKey || mine.classes.length + mine.lists.length + mine.files.length === 0)
    return null;
  return (
    <p class="card no-print">
      {t`If this browser’s cookies are wiped, all that you keep here goes with them.`}{" "}
      <Trans>
        <a href="/device">Make a key</a> that brings it all back.
      </Trans>
    </p>
  );
}

export function TeacherHint(): JSX.Element {
  return (
    <p class="centre small">
      {t`Are you the teacher, in a browser that does not know you?`}{" "}
      <a href="/device">{t`Use your key`}</a>
    </p>
  );
}

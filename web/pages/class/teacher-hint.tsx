import type { JSX } from "preact";
import { t } from "#i18n";

export function TeacherHint(): JSX.Element {
  return (
    <p class="centre small">
      {t`Are you the teacher, in a browser that does not know you?`}{" "}
      <a href="/device">{t`Use your key`}</a>
    </p>
  );
}

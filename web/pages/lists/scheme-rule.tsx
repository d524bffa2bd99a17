import type { JSX } from "preact";
import { t } from "#i18n";

/** A week's rule, where a teacher or a parent chooses it, and so needs to know who wrote it. */
export function SchemeRule({ rule }: { rule?: string }): JSX.Element | null {
  if (!rule) return null;
  return (
    <div>
      <p lang="en">{rule}</p>
      <p class="small">{t`An AI model wrote this to England’s National Curriculum. No teacher has read it.`}</p>
    </div>
  );
}

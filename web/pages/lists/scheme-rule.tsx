import type { JSX } from "preact";
import { t } from "#i18n";

export const LEVEL_NAMES: Record<string, string> = {
  easier: t({ message: "Easier", comment: "A level of the spelling scheme." }),
  core: t({ message: "Core", comment: "The middle level of the spelling scheme." }),
  harder: t({ message: "Harder", comment: "A level of the spelling scheme." }),
};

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

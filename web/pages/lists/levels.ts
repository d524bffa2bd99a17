import { t } from "#i18n";

export const LEVEL_NAMES: Record<string, string> = {
  easier: t({ message: "Easier", comment: "A level of the spelling scheme." }),
  core: t({ message: "Core", comment: "The middle level of the spelling scheme." }),
  harder: t({ message: "Harder", comment: "A level of the spelling scheme." }),
};

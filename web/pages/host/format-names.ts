import type { FormatName } from "../../../worker/common/protocol";

export const FORMAT_NAMES: Record<FormatName, { title: string; about: string }> = {
  race: { title: "Race", about: "Everyone plays the same word at once, each on a private board." },
  homework: { title: "Homework", about: "Each player works through the list at their own pace." },
  turns: { title: "Turns", about: "One player at a time, while everyone watches." },
};

import type { View } from "../../worker/common/protocol";

const SHORT_LIST = 100;

export function wordCaption({ wordCount, hasEnd }: View, number: number): string {
  return hasEnd || (number <= wordCount && wordCount <= SHORT_LIST)
    ? `Word ${number} of ${wordCount}`
    : `Word ${number}`;
}

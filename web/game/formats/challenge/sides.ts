import type { Side, View } from "../../../../worker/common/protocol";

export function setterOf({ guesser }: View<"challenge">["challenge"]): Side {
  return guesser === 1 ? 2 : 1;
}

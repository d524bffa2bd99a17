import { classApi } from "../../net/api";
import { useClassNews } from "../class/use-class";
import type { SessionProps } from "../session-props";

/**
 * Whether this player has asked to see each word instead of hearing it. It is stored on the server,
 * so that it never passes to the next person on the device.
 */
export function useLooking({
  view,
  connection,
}: SessionProps): [looks: boolean, choose: (looks: boolean) => Promise<unknown>] {
  const code = view.class?.pupil && !view.class.isAtHome ? view.class.code : undefined;
  const news = useClassNews(code);
  if (!code)
    return [
      view.you?.looksAtWords === true,
      (looksAtWords) => connection.send({ type: "looking", looksAtWords, by: view.you?.id }),
    ];
  return [
    news?.pupil === view.class?.pupil?.id && news?.looksAtWords === true,
    (looksAtWords) => classApi.looking.$post({ param: { code }, json: { looksAtWords } }),
  ];
}

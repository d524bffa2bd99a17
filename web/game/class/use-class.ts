import { useEffect, useState } from "preact/hooks";
import type { ClassNews, ClassView } from "../../../worker/common/class-protocol";
import { api } from "../../net/api";
import { Socket } from "../../net/socket";
import { type Loaded, useLoad } from "../../ui/use-load";

const POLL_MS = 6_000;
/** A page with no socket stops asking after ten minutes, until it is looked at again. */
const POLLS = 100;

/** A class as this browser may see it, kept fresh. `show` takes a view that a request was answered with. */
export function useClass(code: string): Loaded<ClassView> {
  const loaded = useLoad(() => api("get", "/classes/:code", { param: { code } }));
  const { value, reload, show } = loaded;
  const [news, setNews] = useState<{ now: ClassNews; before?: ClassNews }>();
  const isThere = value !== undefined;

  useEffect(() => {
    if (!isThere) return;
    const socket = new Socket<{ view?: ClassNews }>(`/classes/${code}`, {
      frame: ({ view }) =>
        view ? setNews((last) => ({ now: view, before: last?.now })) : reload(),
      lost: reload,
    });
    let polls = 0;
    const timer = setInterval(
      () => socket.live || document.hidden || ++polls > POLLS || reload(),
      POLL_MS,
    );
    const wake = (): void => {
      if (document.hidden) return;
      polls = 0;
      socket.connect();
      reload();
    };
    socket.connect();
    document.addEventListener("visibilitychange", wake);
    return () => {
      socket.close();
      clearInterval(timer);
      document.removeEventListener("visibilitychange", wake);
    };
  }, [isThere]);

  useEffect(() => {
    if (!news || !value) return;
    // A stranger's whole view is in the news. A pupil has no need to hear of each name that is picked.
    if (!("games" in value)) show(news.now);
    else if ("pupils" in value || news.now.stamp !== news.before?.stamp) reload();
  }, [news]);
  return loaded;
}

import { useEffect, useState } from "preact/hooks";
import type { ClassNews, ClassView } from "../../../worker/common/class-protocol";
import { ApiError, api, toApiError } from "../../net/api";
import { Socket } from "../../net/socket";
import { type Loaded, useLoad } from "../../ui/use-load";

const RETRY_MS = 6_000;

/** A class as this browser may see it, kept fresh. `show` takes a view that a request was answered with. */
export function useClass(code: string): Loaded<ClassView> {
  const loaded = useLoad(() => api("get", "/classes/:code", { param: { code } }));
  const { value, reload, show } = loaded;
  const [news, setNews] = useState<{ now: ClassNews; before?: ClassNews }>();
  const isThere = value !== undefined;

  useEffect(() => {
    if (!isThere) return;
    const hear = (view: ClassNews): void => setNews((last) => ({ now: view, before: last?.now }));
    let [stamp, isWaiting, isOver] = ["none", false, false];
    const waitForNews = async (): Promise<void> => {
      if (isWaiting) return;
      isWaiting = true;
      while (!isOver && !socket.live && !document.hidden) {
        const answer = await api("get", "/classes/:code/news/:stamp", {
          param: { code, stamp },
        }).catch(toApiError);
        if (answer instanceof ApiError) {
          if (!answer.passing && !answer.isStrain) reload();
          if (!answer.passing) break;
          await new Promise((resume) => setTimeout(resume, RETRY_MS));
        } else if (answer.stamp !== stamp && !socket.live) {
          stamp = answer.stamp;
          hear(answer.view);
        }
      }
      isWaiting = false;
    };
    const socket = new Socket<{ view?: ClassNews }>(`/classes/${code}`, {
      frame: ({ view }) => (view ? hear(view) : reload()),
      lost: waitForNews,
    });
    const wake = (): void => {
      if (document.hidden) return;
      socket.connect();
      reload();
    };
    socket.connect();
    document.addEventListener("visibilitychange", wake);
    return () => {
      isOver = true;
      socket.close();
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

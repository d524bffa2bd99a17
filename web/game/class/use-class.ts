import { useEffect } from "preact/hooks";
import type { ClassView } from "../../../worker/common/class-protocol";
import { api } from "../../net/api";
import { type Loaded, useLoad } from "../../ui/use-load";
import { useClassNews } from "./use-class-news";

/** A class as this browser may see it, kept fresh. `show` takes a view that a request was answered with. */
export function useClass(code: string): Loaded<ClassView> {
  const loaded = useLoad(() => api("get", "/classes/:code", { param: { code } }));
  const { value, reload, show } = loaded;
  // The first answer brings the cookie, which a socket needs.
  const news = useClassNews(value && code);

  // A pupil's own progress is not in the news.
  useEffect(() => {
    const refresh = (): unknown => document.hidden || reload();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, []);

  // A stranger's whole view is in the news. A pupil has no need to hear of each name that is picked.
  // A teacher's page asks again at any news, even the same: it may have been signed out while offline.
  const isPupil = value && "you" in value;
  useEffect(() => {
    if (news === undefined || !value) return;
    if (news && !("games" in value)) show(news);
    else reload();
  }, [isPupil ? news?.stamp : news]);
  return loaded;
}

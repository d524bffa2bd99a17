import { useEffect, useState } from "preact/hooks";
import type { ClassNews, ClassView } from "../../../worker/common/class-protocol";
import { api } from "../../net/api";
import { Feed } from "../../net/feed";
import { type Loaded, useLoad } from "../../ui/use-load";

/** A class as this browser may see it, kept fresh. `show` takes a view that a request was answered with. */
export function useClass(code: string): Loaded<ClassView> {
  const loaded = useLoad(() => api("get", "/classes/:code", { param: { code } }));
  const { value, reload, show } = loaded;
  const [news, setNews] = useState<ClassNews>();

  useEffect(() => {
    if (!value) return;
    const feed: Feed<ClassNews, { view?: ClassNews }> = new Feed({
      path: `/classes/${code}`,
      waitForNews: (stamp) => api("get", "/classes/:code/news/:stamp", { param: { code, stamp } }),
      receive: ({ view }) => (view ? feed.show(view) : reload()),
      changed: () => (feed.refused ? reload() : setNews(feed.view)),
    });
    // A pupil's own progress is not in the news.
    const refresh = (): unknown => document.hidden || reload();
    document.addEventListener("visibilitychange", refresh);
    return () => {
      feed.close();
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [value !== undefined]);

  // A stranger's whole view is in the news. A pupil has no need to hear of each name that is picked.
  const isPupil = value && "you" in value;
  useEffect(() => {
    if (!news || !value) return;
    if ("games" in value) reload();
    else show(news);
  }, [isPupil ? news?.stamp : JSON.stringify(news)]);
  return loaded;
}

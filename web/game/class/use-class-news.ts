import { useEffect, useState } from "preact/hooks";
import type { ClassNews } from "../../../worker/common/class-protocol";
import { api } from "../../net/api";
import { Feed } from "../../net/feed";

/** A class's latest news, or null once it is gone. With no code yet, nothing is asked. */
export function useClassNews(code: string | undefined): ClassNews | null | undefined {
  const [news, setNews] = useState<ClassNews | null>();
  useEffect(() => {
    if (!code) return;
    const feed: Feed<ClassNews, { view?: ClassNews }> = new Feed({
      path: `/classes/${code}`,
      waitForNews: (stamp) => api("get", "/classes/:code/news/:stamp", { param: { code, stamp } }),
      // After an error the socket closes, and a request then finds out why.
      receive: ({ view }) => view && feed.show(view),
      changed: () => setNews(feed.refused ? null : feed.view),
    });
    return () => {
      feed.close();
      setNews(undefined);
    };
  }, [code]);
  return news;
}

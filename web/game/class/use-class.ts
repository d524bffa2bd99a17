import { useEffect, useState } from "preact/hooks";
import type { ClassNews, ClassView } from "#common/protocol/class-views";
import { answerTo, classApi, fetchClass } from "../../net/api";
import { Feed } from "../../net/feed";
import { useWhenShown } from "../../ui/use-events";
import { type Loaded, useLoad } from "../../ui/use-load";

/** A page has at most one class. Its feed stays open when `enterGame` swaps in a game. */
let feed: Feed<ClassNews, { view?: ClassNews }> | undefined;
const listeners = new Set<() => void>();

function listenTo(code: string): void {
  feed ??= new Feed({
    path: `/classes/${code}`,
    waitForNews: (stamp) => answerTo(classApi.news[":stamp"].$get({ param: { code, stamp } })),
    // After an error the socket closes, and the HTTP request that follows reports it.
    receive: ({ view }) => view && feed?.show(view),
    changed: () => listeners.forEach((listener) => void listener()),
  });
}

/** A class's latest news, or null once it is gone. With no code yet, nothing is asked. */
export function useClassNews(code: string | undefined): ClassNews | null | undefined {
  const [news, setNews] = useState<ClassNews | null | undefined>(code ? feed?.view : undefined);
  useEffect(() => {
    if (!code) return;
    const hear = (): void => setNews(feed?.refused ? null : feed?.view);
    listenTo(code);
    listeners.add(hear);
    hear();
    return () => {
      listeners.delete(hear);
      setNews(undefined);
    };
  }, [code]);
  return news;
}

const LEAVING_MS = 100;

/** A class as this browser may see it, kept fresh. `show` takes a view that a request was answered with. */
export function useClass(code: string): Loaded<ClassView> & { news?: ClassNews | null } {
  const loaded = useLoad(() => fetchClass(code));
  const { value, reload } = loaded;
  // The first answer brings the cookie, which a socket needs.
  const news = useClassNews(value && code);

  // A pupil's own progress is not in the news.
  useWhenShown(reload);

  // Who reloads on news: not a visitor who is signed out, since the news has all that they may see;
  // a pupil only if its stamp has changed; a teacher always, in case they were signed out while
  // offline.
  const isPupil = value && "you" in value;
  const strangersView =
    value && !("games" in value) && news ? { ...news, wasRemoved: value.wasRemoved } : undefined;
  useEffect(() => {
    if (news === undefined || !value || strangersView) return;
    if (isPupil && value.stamp === news?.stamp) return;
    // Wait a moment: if this news takes the pupil into a race, there is no need to reload.
    const timer = setTimeout(reload, isPupil ? LEAVING_MS : 0);
    return () => clearTimeout(timer);
  }, [isPupil ? `${news?.stamp} ${value.stamp === news?.stamp}` : news]);
  // Another tab has signed this pupil out, or another in.
  useEffect(() => void (isPupil && news && news.pupil !== value.you.id && reload()), [news?.pupil]);
  return { ...loaded, value: strangersView ?? value, news };
}

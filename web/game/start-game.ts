import { useEffect, useState } from "preact/hooks";
import type { DailyRequest, Options, View } from "#common/protocol/views";
import { languageName } from "#common/text/language-name";
import type { Language } from "#common/text/languages";
import { locale, t } from "#i18n";
import { answerTo, api } from "../net/api";
import { placeIn, remember } from "../ui/memory";
import { useWhenShown } from "../ui/use-events";

export function goToGame({ code }: Pick<View, "code">): void {
  location.assign(`/s/${code}`);
}

export function createGame(options: Options): Promise<View> {
  const { entries, pack } = options;
  const everyday = !entries && (pack?.endsWith("-everyday") ?? true);
  const place = everyday ? { startAt: placeIn(pack), carryOn: true } : {};
  return answerTo(api.sessions.$post({ json: { ...options, ...place } }));
}

export function startGame(options: Options): Promise<void> {
  return createGame(options).then(goToGame);
}

declare module "../ui/memory" {
  interface Memory {
    hasPlayedDaily?: boolean;
  }
}

/** By this device's own clock, as 2027-01-31. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dailyGame({
  date = today(),
  language = locale,
}: Partial<DailyRequest> = {}): Promise<View> {
  remember({ hasPlayedDaily: true });
  return answerTo(api.daily.$post({ json: { date, language } }));
}

/** This person's game in that pack or, with no pack, in the one that they played last. */
export function quickGame(pack?: string): Promise<View> {
  return answerTo(api.quick.$post({ json: { pack, language: locale } }));
}

/** The date is polled: a timer for midnight would not survive sleep, or a new time zone. */
const DATE_CHECK_MS = 10_000;

/** The device's date, in a page that may be left open for days. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  const look = (): void => setDate(today());
  useWhenShown(look);
  useEffect(() => {
    const timer = setInterval(look, DATE_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return date;
}

export function playIn(language: Language): string {
  return t({
    message: `Play in ${languageName(language)}`,
    comment: "The placeholder is the name of the words' language, and cannot be declined.",
  });
}

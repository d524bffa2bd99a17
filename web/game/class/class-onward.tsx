import type { JSX } from "preact";
import { isDealtByHost } from "#common/protocol/rules";
import type { View } from "#common/protocol/views";
import { t } from "#i18n";
import { fetchClass } from "../../net/api";
import { Action } from "../../ui/action";
import { useWhenShown } from "../../ui/use-events";
import { useLoad } from "../../ui/use-load";
import { Offering, type OnwardProps } from "../onward";
import { hasSaidWho, sendOn } from "../who";
import { pageOf, useFollowing, useRememberedClass } from "./following";
import { useRaceNoted } from "./left-race";
import { useClassNews } from "./use-class";

/**
 * The code of the class's live race, unless it is this game. A pupil in an older race is moved to
 * it; one doing homework only gets a button.
 */
function useLiveRace(view: View, ofClass: View["class"]): string | undefined {
  useRememberedClass(ofClass);
  const news = useClassNews(ofClass?.code) ?? undefined;
  const liveRace = news?.liveRace?.code === view.code ? undefined : news?.liveRace;
  // News from before sign-in never names a race. Ignore it, or a race already under way would seem
  // to have just begun.
  useFollowing(news?.pupil ? { liveRace } : undefined, isDealtByHost(view.format));
  return liveRace?.code;
}

/** Whether to hide this homework or practice, as it may show the words of an unfinished test. */
function useTestFirst(view: View, ofClass: View["class"]): boolean {
  const news = useClassNews(ofClass?.code);
  const asks = ofClass && news?.isTesting && !ofClass.isTest && !isDealtByHost(view.format);
  const { value, reload } = useLoad(
    async () => (asks ? fetchClass(ofClass.code) : undefined),
    `${asks} ${news?.stamp} ${news?.pupil}`,
  );
  useWhenShown(reload);
  return Boolean(asks && value && "you" in value && value.testToDo);
}

/** Wraps a pupil's game, and adds the buttons that lead to their class and to its race. */
export function ClassOnward({ view, isMyTurn, children }: OnwardProps): JSX.Element {
  const ofClass = hasSaidWho(view) ? view.class : undefined;
  const atSchool = ofClass?.isAtHome ? undefined : ofClass;
  const race = useLiveRace(view, atSchool);
  const isTestFirst = useTestFirst(view, atSchool);
  useRaceNoted(view.code, isDealtByHost(view.format) && !view.ended ? view.you?.id : undefined);
  const offer = race && (
    <div class={`row onward no-print ${isMyTurn ? "mid-word" : ""}`}>
      <Action kind="primary" run={() => sendOn(`/s/${race}`)}>
        <span>
          <span aria-hidden="true">🏁</span> {t`Join the race`}
        </span>
      </Action>
    </div>
  );
  return (
    <>
      {isTestFirst ? (
        <h1 class="centre">✏️ {t`Finish your test first.`}</h1>
      ) : (
        <Offering {...{ offer, isMyTurn, children }} />
      )}
      {ofClass && (
        <div class="row onward no-print">
          <Action kind={isTestFirst ? "primary" : "quiet"} run={() => sendOn(pageOf(ofClass))}>
            {ofClass.isAtHome ? t`${ofClass.name}’s spellings` : t`Back to ${ofClass.name}`}
          </Action>
        </div>
      )}
    </>
  );
}

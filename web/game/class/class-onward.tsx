import type { JSX } from "preact";
import { isDealtByHost } from "#common/protocol/rules";
import type { View } from "#common/protocol/views";
import { t } from "#i18n";
import { Action } from "../../ui/action";
import { Offering, type OnwardProps } from "../onward";
import { hasSaidWho, sendOn } from "../who";
import { useRaceNoted } from "./left-race";
import { pageOf, useRememberedClass } from "./remembered";
import { useClassNews, useFollowing } from "./use-class";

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

/** Round a pupil's game: the buttons that lead to their class, and to its race. */
export function ClassOnward({ view, isMyTurn, children }: OnwardProps): JSX.Element {
  const ofClass = hasSaidWho(view) ? view.class : undefined;
  const race = useLiveRace(view, ofClass?.isAtHome ? undefined : ofClass);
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
      <Offering {...{ offer, isMyTurn, children }} />
      {ofClass && (
        <div class="row onward no-print">
          <Action kind="quiet" run={() => sendOn(pageOf(ofClass))}>
            {ofClass.isAtHome ? t`${ofClass.name}’s spellings` : t`Back to ${ofClass.name}`}
          </Action>
        </div>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { t } from "#i18n";
import { isPlayedTogether } from "../../../worker/common/format-defaults";
import type { GameClass, View } from "../../../worker/common/protocol";
import { Action } from "../../ui/action";
import { sendOn } from "../send-on";
import { useFollowing } from "./follow";
import { useRememberedClass } from "./remembered";
import { useClassNews } from "./use-class";

/** A pupil's ways on from a class's game. From an older race they are taken along; homework is never cut short. */
export function ClassFooter({ view, of }: { view: View; of: GameClass }): JSX.Element {
  useRememberedClass(of);
  const news = useClassNews(of.code) ?? undefined;
  const race = news?.liveRace?.code === view.code ? undefined : news?.liveRace;
  useFollowing(news && { liveRace: race }, isPlayedTogether(view.format));
  return (
    <div class="row onward no-print">
      {race && (
        <span class="offer" role="status">
          <Action kind="primary" run={() => sendOn(`/s/${race.code}`)}>{t`Join the race`}</Action>
        </span>
      )}
      <Action kind="quiet" run={() => sendOn(`/c/${of.code}`)}>{t`Back to ${of.name}`}</Action>
    </div>
  );
}

import type { JSX } from "preact";
import type { Child } from "#common/protocol/class-views";
import { plural, t } from "#i18n";
import { unlockSpeechOnTap } from "../../game/board/speech";
import { answerTo, classApi, inPath } from "../../net/api";
import { Action } from "../../ui/action";
import { beginGo } from "../class/enter-game";

export function fetchChild(code: string, week?: string): Promise<Child> {
  return answerTo(classApi.child[":week?"].$get({ param: { code: inPath(code), week } }));
}

/** Such as "3 still to learn". */
export function standingOf({ week: { words } }: Child): string {
  const toLearn = words.filter(({ isToLearn }) => isToLearn).length;
  const untried = words.filter(({ isToLearn, tries }) => !isToLearn && tries.length === 0).length;
  if (toLearn > 0) return plural(toLearn, { one: "# still to learn", other: "# still to learn" });
  return untried > 0
    ? plural(untried, { one: "# still to try", other: "# still to try" })
    : t`nothing left to learn`;
}

/** For the home page. One tap starts the child's go. */
export function ChildButton({ child }: { child: Child }): JSX.Element {
  const { code, name, week } = child;
  unlockSpeechOnTap();
  return (
    <div class="child">
      {week.state === "open" && (
        <Action kind="primary" run={() => beginGo(week)}>
          <span>
            <span aria-hidden="true">▶</span> {name}: {standingOf(child)}
          </span>
        </Action>
      )}
      <a href={`/spellings/${code}`}>{t`${name}’s spellings`}</a>
    </div>
  );
}

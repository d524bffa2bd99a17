import type { JSX } from "preact";
import { isPackName, PACKS } from "../../worker/common/packs";
import { startGame } from "../game/start-game";
import { Action } from "../ui/action";
import "./topics.css";

const WORDS_EACH = 5;

export function Topics(): JSX.Element {
  return (
    <fieldset class="topics">
      <legend>Or pick a topic: five words each, with clues</legend>
      {Object.entries(PACKS).map(
        ([pack, about]) =>
          "icon" in about &&
          isPackName(pack) && (
            <Action
              key={pack}
              run={() =>
                startGame({
                  pack,
                  title: about.title,
                  countEach: WORDS_EACH,
                  rules: "forgiving",
                  shuffle: true,
                })
              }
            >
              <span aria-hidden="true">{about.icon}</span>
              {about.title}
            </Action>
          ),
      )}
    </fieldset>
  );
}

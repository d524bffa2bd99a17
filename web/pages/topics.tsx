import type { JSX } from "preact";
import type { PackName } from "../../worker/common/packs";
import { startGame } from "../game/start-game";
import { Action } from "../ui/action";
import "./topics.css";

const WORDS_EACH = 5;

const TOPICS: [pack: PackName, title: string, picture: string][] = [
  ["animals", "Animals", "🦊"],
  ["food", "Food", "🍕"],
  ["countries", "Countries", "🌍"],
  ["space", "Space", "🚀"],
  ["sports", "Sports", "⚽"],
  ["music", "Music", "🎸"],
  ["nature", "Nature", "🌳"],
  ["jobs", "Jobs", "🚒"],
];

export function Topics(): JSX.Element {
  return (
    <fieldset class="topics">
      <legend>Or pick a topic: five words each, with clues</legend>
      {TOPICS.map(([pack, title, picture]) => (
        <Action
          key={pack}
          run={() =>
            startGame({ pack, title, countEach: WORDS_EACH, rules: "forgiving", shuffle: true })
          }
        >
          <span aria-hidden="true">{picture}</span>
          {title}
        </Action>
      ))}
    </fieldset>
  );
}

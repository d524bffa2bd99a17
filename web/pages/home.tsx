import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Cheer } from "../game/board/picture";
import { startGame } from "../game/start-game";
import { api } from "../net/api";
import { Action } from "../ui/action";
import { Ask } from "../ui/ask";
import { lazy } from "../ui/lazy";
import { recall } from "../ui/memory";
import { Page } from "../ui/page";
import { Topics } from "./topics";

const Recent = lazy("Recent", () => import("./recent"));

const RETRY_MS = 5_000;

const loadMine = () => api("get", "/browser");

export function Home(): JSX.Element {
  const [mine, setMine] = useState<Awaited<ReturnType<typeof loadMine>>>();
  // Not `useLoad`, which would put its messages and placeholder in the first script.
  const load = (): void => void loadMine().then(setMine, () => setTimeout(load, RETRY_MS));
  useEffect(load, []);
  const { joined, classes } = recall();
  const hasHistory =
    joined ||
    classes ||
    Object.values(mine ?? {}).some((held) => Array.isArray(held) && held.length > 0) ||
    mine?.browsers !== 1;
  const join = async (typed: string): Promise<void> => (await import("./join")).join(typed);
  return (
    <Page>
      <section class="welcome">
        <Cheer picture="gallows" maxGuesses={6} />
        <div class="stack">
          <h1>Can you guess the word?</h1>
          <p>Pass a phone around, send a link, or play with a whole class. No accounts, no ads.</p>

          <div class="row question">
            <Action kind="primary" run={() => startGame({})}>
              Play
            </Action>
            <a class="button" href="/host">
              Host a game
            </a>
          </div>
          <Topics />
          <Ask
            label="Have a game code?"
            button="Join"
            field={{ autocapitalize: "characters", placeholder: "WDJB-MJHT" }}
            submit={join}
          />
          <p class="row small">
            <a href="/host?format=teams">Teams on a whiteboard</a>
            <a href="/classes">Classes</a>
            <a href="/results">Result files</a>
            <a href="/device">Use on another device</a>
          </p>
        </div>
      </section>
      {mine && hasHistory && <Recent {...mine} />}
    </Page>
  );
}

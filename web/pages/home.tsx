import type { JSX } from "preact";
import { t } from "#i18n";
import { Cheer } from "../game/board/picture";
import { startGame } from "../game/start-game";
import { api, toApiError } from "../net/api";
import { Action } from "../ui/action";
import { Ask } from "../ui/ask";
import { lazy } from "../ui/lazy";
import { recall } from "../ui/memory";
import { Page } from "../ui/page";
import { useLoad } from "../ui/use-load";
import { Topics } from "./topics";

const Recent = lazy("Recent", () => import("./recent"));

async function join(typed: string): Promise<void> {
  const module = await import("./join").catch((error) => Promise.reject(toApiError(error)));
  return module.join(typed);
}

export function Home(): JSX.Element {
  const mine = useLoad(() => api("get", "/browser")).value;
  const { joined, classes } = recall();
  const hasHistory =
    joined ||
    classes ||
    Object.values(mine ?? {}).some((held) => Array.isArray(held) && held.length > 0) ||
    mine?.browsers !== 1;
  return (
    <Page>
      <section class="welcome">
        <Cheer picture="gallows" maxGuesses={6} />
        <div class="stack">
          <h1>{t`Can you guess the word?`}</h1>
          <p>{t`Pass a phone around, send a link, or play with a whole class. No accounts, no ads.`}</p>

          <div class="row question">
            <Action kind="primary" run={() => startGame({})}>{t`Play`}</Action>
            <a class="button" href="/host">{t`Host a game`}</a>
          </div>
          <Ask
            label={t`Have a game or class code?`}
            button={t`Join`}
            field={{ autocapitalize: "characters", placeholder: "WDJB-MJHT" }}
            submit={join}
          />
          <Topics />
          <p class="row small">
            <a href="/host?format=teams">{t`Teams on a whiteboard`}</a>
            <a href="/classes">{t`Classes`}</a>
            <a href="/results">{t`Result files`}</a>
            <a href="/device">{t`Use on another device`}</a>
          </p>
        </div>
      </section>
      {mine && hasHistory && <Recent {...mine} />}
    </Page>
  );
}

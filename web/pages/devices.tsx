import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { readCode } from "../../worker/common/codes";
import { DEVICE_LINK_MINUTES } from "../../worker/common/limits";
import type { Belongings, DeviceLinkInfo } from "../../worker/common/protocol";
import { UserError } from "../../worker/common/user-error";
import { api } from "../net/api";
import { Action } from "../ui/action";
import { Ask } from "../ui/ask";
import { Confirm } from "../ui/confirm";
import { CopyLink } from "../ui/copy-link";
import { updateEntry } from "../ui/history";
import { recall } from "../ui/memory";
import { Heading, Page } from "../ui/page";
import { QrCode } from "../ui/qr-code";
import { useLoad } from "../ui/use-load";
import { counted } from "../ui/wording";
import "../ui/cards.css";

type Counts = Record<"sessions" | "lists" | "files", number>;

function inWords({ sessions, lists, files }: Counts): string {
  return `${counted(sessions, "game")}, ${counted(lists, "list")} and ${counted(files, "file")}`;
}

function hasAny({ sessions, lists, files }: Counts): boolean {
  return sessions + lists + files > 0;
}

function countsOf({ sessions, lists, files }: Belongings): Counts {
  return { sessions: sessions.length, lists: lists.length, files: files.length };
}

function Claim({ code, mine }: { code: string; mine: Counts }): JSX.Element {
  const param = { code };
  const offer = useLoad(() => api("get", "/device-links/:code", { param }));
  const [linked, setLinked] = useState(false);
  const claim = async (): Promise<void> => {
    const sessions = recall().joined?.map((session) => session.code);
    await api("post", "/device-links/:code", { param, json: { sessions } });
    updateEntry({}, "/device");
    setLinked(true);
  };
  if (linked) {
    return (
      <div class="stack">
        <Heading>This browser is linked</Heading>
        <a class="button primary" href="/">
          See your games and files
        </a>
      </div>
    );
  }
  return (
    <>
      <Heading>Link this browser?</Heading>
      {offer.value ? (
        <>
          <p>It will share the other device’s {inWords(offer.value)} from now on.</p>
          {hasAny(mine) && (
            <p class="note">
              This browser’s own {inWords(mine)} are kept, and the other device will see them too.
              Where two have the same name, this browser’s gets a number.
            </p>
          )}
          <p class="warning">Go on only if you made this link yourself.</p>
          <Action kind="primary" run={claim}>
            Link this browser
          </Action>
        </>
      ) : (
        offer.placeholder
      )}
      <a href="/">Cancel</a>
    </>
  );
}

function Offer(): JSX.Element {
  const [link, setLink] = useState<DeviceLinkInfo>();
  return (
    <section class="card stack">
      <h2>Take this browser’s games, lists and files along</h2>
      <p>
        The link works once, for {DEVICE_LINK_MINUTES} minutes. Whoever opens it gets all of them,
        so keep it off the projector.
      </p>
      {link && (
        <>
          <QrCode url={link.url} />
          <CopyLink label="Device link" url={link.url} />
          <p role="status">
            Or open {new URL(link.url).host}/device there, and type{" "}
            <strong class="whole">{link.code}</strong>
          </p>
        </>
      )}
      <Action kind="primary" run={async () => setLink(await api("post", "/device-links"))}>
        {link ? "Make another link" : "Make a link"}
      </Action>
    </section>
  );
}

function Forget({ mine }: { mine: Belongings }): JSX.Element {
  const counts = countsOf(mine);
  const forget = async (): Promise<void> => {
    await api("delete", "/browser");
    localStorage.clear();
    location.replace("/");
  };
  const question =
    mine.browsers > 1
      ? `Its ${inWords(counts)} will open only on the device that you linked.`
      : hasAny(counts)
        ? `This browser is the only way to its ${inWords(counts)}. They will be lost for good, unless you link another device first.`
        : "This browser will lose its place in the games that it has joined.";
  return (
    <section class="card stack" id="forget">
      <h2>On a shared computer?</h2>
      <p>Leave nothing here for the next person.</p>
      <Confirm question={question} answer="Forget it" run={forget}>
        Forget this browser
      </Confirm>
    </section>
  );
}

export function Devices(): JSX.Element {
  const { value: mine, placeholder } = useLoad(() => api("get", "/browser"));
  const [code, setCode] = useState(readCode("device", location.hash.slice(1)));
  const enter = (typed: string): void => {
    const read = readCode("device", typed);
    if (!read) throw new UserError("A device code has twelve letters and no vowels.");
    setCode(read);
  };
  return (
    <Page title="Use on another device">
      <section class="sheet">
        {mine && code ? (
          <Claim code={code} mine={countsOf(mine)} />
        ) : (
          <>
            <Heading>Use on another device</Heading>
            <Offer />
            <section class="card">
              <Ask
                label="Have a code from another device?"
                button="Continue"
                field={{ autocapitalize: "characters" }}
                submit={enter}
              />
            </section>
            {mine ? <Forget mine={mine} /> : placeholder}
          </>
        )}
      </section>
    </Page>
  );
}

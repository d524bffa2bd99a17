import type { JSX } from "preact";
import { t } from "#i18n";
import { Trans } from "#trans";
import { Action } from "../../ui/action";
import { CopyLink } from "../../ui/copy-link";
import { QrCode } from "../../ui/qr-code";
import { useLoad } from "../../ui/use-load";
import type { SessionProps } from "../session-props";
import "./invitation.css";
import { fetchOrigin } from "../../net/api";

function Locked({ view, connection }: SessionProps): JSX.Element {
  return (
    <div class="stack">
      <p class="note">{t`This game is locked, so nobody new can join.`}</p>
      {view.isHost && (
        <Action
          run={() => connection.send({ type: "lock", locked: false })}
        >{t`Unlock the game`}</Action>
      )}
    </div>
  );
}

export function OnlyHere({ origin }: { origin: string }): JSX.Element | null {
  if (!/^(localhost|127\.)/.test(new URL(origin).hostname)) return null;
  return (
    <p class="small">
      <Trans>
        This link works on this computer only. For other devices, start the game with{" "}
        <code class="whole">--host 0.0.0.0</code>.
      </Trans>
    </p>
  );
}

interface JoinCodeProps {
  code: string;
  path: string;
  label: string;
  compact?: boolean;
}

/** Links carry the address that other devices can reach, which the server knows and this page may not. */
export function JoinCode({ code, path, label, compact }: JoinCodeProps): JSX.Element {
  const { value, placeholder } = useLoad(fetchOrigin);
  if (!value) return placeholder;
  const url = value.origin + path;
  const { host } = new URL(url);
  return (
    <div class={compact ? "invitation compact" : "invitation"}>
      <QrCode url={url} />
      <div class="stack">
        <p>
          <Trans>
            Scan, or go to <strong>{host}</strong> and&nbsp;type
          </Trans>
        </p>
        <p class="code">{code}</p>
        {!compact && <CopyLink label={label} url={url} />}
        {!compact && <OnlyHere {...value} />}
      </div>
    </div>
  );
}

export function Invitation(props: SessionProps & { compact?: boolean }): JSX.Element {
  const { view, compact } = props;
  if (view.class?.isPractice) return <p>{t`This practice is yours alone.`}</p>;
  if (view.locked) return <Locked {...props} />;
  // A class has one code for all its homework.
  const classCode = view.format === "homework" && view.class?.code;
  const link = classCode
    ? { code: classCode, path: `/c/${classCode}`, label: t`Link to this class` }
    : { code: view.code, path: `/s/${view.code}`, label: t`Link to this game` };
  return <JoinCode {...link} compact={compact} />;
}

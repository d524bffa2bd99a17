import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "#i18n";
import { Action } from "./action";
import { toast } from "./toast";
import "./copy-link.css";

/** A classroom network serves plain http, which has no `navigator.clipboard`. */
function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null): boolean {
  field?.select();
  return document.execCommand("copy");
}

const canShare = "share" in navigator;

/** Opens the device's share dialogue. Closing it unused rejects, which is no error. */
const share = (data: ShareData): Promise<void> => navigator.share(data).catch(() => undefined);

export function CopyLink({ label, url }: { label: string; url: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const copy = (): void =>
    toast(copyFrom(field.current) ? t`Link copied.` : t`Copy the selected link.`);
  return (
    <div class="row copy-link">
      <input readOnly aria-label={label} value={url} ref={field} />
      <Action run={copy}>{t`Copy link`}</Action>
      {canShare && <Action run={() => share({ url })}>{t`Share`}</Action>}
    </div>
  );
}

/** Shares by the device's own dialogue. With none, it shows the text and copies it. */
export function ShareText({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = (): void =>
    toast(
      copyFrom(field.current) ? t`Copied. Paste it into a message.` : t`Copy the selected text.`,
    );
  if (canShare) return <Action kind="primary" run={() => share({ text })}>{t`Share`}</Action>;
  return (
    <div class="row copy-link">
      <textarea
        readOnly
        aria-label={label}
        rows={text.split("\n").length}
        value={text}
        ref={field}
      />
      <Action kind="primary" run={copy}>{t`Share`}</Action>
    </div>
  );
}

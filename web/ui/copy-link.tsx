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

function ShareButton(data: ShareData): JSX.Element | null {
  if (!("share" in navigator)) return null;
  return <Action run={() => navigator.share(data).catch(() => undefined)}>{t`Share`}</Action>;
}

export function CopyLink({ label, url }: { label: string; url: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const copy = (): void =>
    toast(copyFrom(field.current) ? t`Link copied.` : t`Copy the selected link.`);
  return (
    <div class="row copy-link">
      <input readOnly aria-label={label} value={url} ref={field} />
      <Action run={copy}>{t`Copy link`}</Action>
      <ShareButton url={url} />
    </div>
  );
}

export function CopyText({ label, text }: { label: string; text: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = (): void => toast(copyFrom(field.current) ? t`Copied.` : t`Copy the selected text.`);
  return (
    <div class="row copy-link">
      <textarea
        readOnly
        aria-label={label}
        rows={text.split("\n").length}
        value={text}
        ref={field}
      />
      <Action run={copy}>{t`Copy`}</Action>
      <ShareButton text={text} />
    </div>
  );
}

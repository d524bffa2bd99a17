import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "#i18n";
import { Action } from "./action";
import { toast } from "./toast";
import "./copy-link.css";

export function CopyLink({ label, url }: { label: string; url: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const copy = (): void => {
    field.current?.select();
    // A classroom network serves plain http, which has no `navigator.clipboard`.
    toast(document.execCommand("copy") ? t`Link copied.` : t`Copy the selected link.`);
  };
  return (
    <div class="row copy-link">
      <input readOnly aria-label={label} value={url} ref={field} />
      <Action run={copy}>{t`Copy link`}</Action>
      {"share" in navigator && (
        <Action run={() => navigator.share({ url }).catch(() => undefined)}>{t`Share`}</Action>
      )}
    </div>
  );
}

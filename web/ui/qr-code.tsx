import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "#i18n";
import "./qr-code.css";

export function QrCode({ url }: { url: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 4, ecc: "M" });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    return { size, path: squares.join("") };
  }, [url]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t`QR code of the link`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

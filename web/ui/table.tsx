import type { ComponentChildren, JSX } from "preact";
import "./print.css";
import "./table.css";

interface TableProps {
  label: string;
  columns: string[];
  kind?: "grid" | "grid many" | "results" | "marks" | "spelt" | "weeks" | "evenings";
  foot?: ComponentChildren;
  children: ComponentChildren;
}

export function Table({ label, columns, kind, foot, children }: TableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={`table ${kind ?? ""}`} aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at} scope="col">
                <span>{column}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
        {foot && <tfoot>{foot}</tfoot>}
      </table>
    </section>
  );
}

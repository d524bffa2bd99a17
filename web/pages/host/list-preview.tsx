import type { JSX } from "preact";
import { delimiterName, SEPARATES } from "../../../worker/common/lists/notes";
import { CLUE_MARKS, type ReadLine, type ReadList } from "../../../worker/common/lists/read";
import type { Reading } from "../../../worker/common/protocol";
import { Action } from "../../ui/action";
import { Table } from "../../ui/table";
import "./list-preview.css";

interface PreviewProps {
  read: ReadList;
  reading: Reading;
  change(reading: Reading): void;
}

function Meaning({ line }: { line: ReadLine }): JSX.Element {
  switch (line.kind) {
    case "entry":
      return (
        <>
          <strong>{line.entry.word}</strong>{" "}
          {line.entry.clue && <span>Clue: {line.entry.clue}</span>}{" "}
          {line.unused && <span class="small">Left out: {line.unused}</span>}
        </>
      );
    case "problem":
      return (
        <>
          <strong>{line.text.slice(0, 80)}</strong>{" "}
          <span class="miss">Mend this: {line.reason.message}</span>
        </>
      );
    case "repeat":
      return (
        <span class="small">
          <s>{line.word}</s> Left out: a repeat of line {line.firstLine}
        </span>
      );
    default:
      return (
        <span class="small">
          <s>{line.text.slice(0, 80)}</s> Left out: a {line.kind}
        </span>
      );
  }
}

function Separator({ read: { separator }, reading, change }: PreviewProps): JSX.Element | null {
  if (!separator) return null;
  const choices = (["words", "clue", "nothing"] as const).slice(
    separator.delimiter === CLUE_MARKS ? 1 : 0,
  );
  return (
    <fieldset class="row">
      <legend>{delimiterName(separator.delimiter)} separate</legend>
      {choices.map((separates) => (
        <label key={separates} class="check">
          <input
            type="radio"
            name="separates"
            checked={separator.separates === separates}
            onChange={() => change({ ...reading, separates })}
          />
          {SEPARATES[separates]}
        </label>
      ))}
    </fieldset>
  );
}

/** How every line was read. Each guess can be overruled with one click. */
export function ListPreview(props: PreviewProps): JSX.Element {
  const { read, reading, change } = props;
  const { titles = [], kept = [] } = reading;
  const without = (texts: string[], text: string): string[] =>
    texts.filter((other) => other !== text);

  const overrule = ({ kind, text, line }: ReadLine, at: number): JSX.Element | null => {
    if (kind === "title" || kind === "header") {
      const keep = (): void =>
        change({ ...reading, titles: without(titles, text), kept: [...kept, text] });
      return (
        <Action kind="quiet" run={keep}>
          Keep as a word
        </Action>
      );
    }
    // Titles and closing remarks stand at the ends of a list.
    const atAnEnd = (line === read.lines[0]?.line) !== (line === read.lines.at(-1)?.line);
    if (read.lines[at - 1]?.line === line || !(atAnEnd || kept.includes(text))) return null;
    const leaveOut = (): void =>
      change({ ...reading, kept: without(kept, text), titles: [...titles, text] });
    return (
      <Action kind="quiet" run={leaveOut}>
        Leave out
      </Action>
    );
  };

  const toMendFirst = [...read.lines.entries()].sort(
    ([, a], [, b]) => Number(b.kind === "problem") - Number(a.kind === "problem"),
  );

  if (read.lines.length === 0) {
    const [problem] = read.problems;
    return <p class="problem">{problem && `Line ${problem.line}: ${problem.message}`}</p>;
  }
  return (
    <>
      <Separator {...props} />
      <Table kind="preview" label="How the list was read" columns={["Line", "Read as"]}>
        {toMendFirst.map(([at, line]) => (
          <tr key={at}>
            <td>{line.line}</td>
            <td>
              <Meaning line={line} /> {overrule(line, at)}
            </td>
          </tr>
        ))}
      </Table>
    </>
  );
}

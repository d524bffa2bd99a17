import Papa from "papaparse";
import type { JSX, TextareaHTMLAttributes } from "preact";
import { sizeProblemOf } from "#common/lists/read";
import { isDocument, isSpreadsheet } from "#common/protocol/filenames";
import { LIMITS } from "#common/protocol/limits";
import { Refusal, refusal } from "#common/protocol/refusal";
import { t } from "#i18n";
import { unreachable } from "../../net/api";
import { Labelled } from "../../ui/fields";
import { messageOf } from "../../ui/toast";

interface FileFieldProps {
  opened(sheets: Sheet[]): void;
  setProblem(message: string): void;
}

export function FileField({ opened, setProblem }: FileFieldProps): JSX.Element {
  const open = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    setProblem("");
    try {
      if (file) opened(await sheetsIn(file));
    } catch (error) {
      setProblem(messageOf(error));
    }
    input.value = "";
  };
  return (
    <Labelled id="file" label={t`Or open a file: Excel, CSV or text`}>
      <input id="file" type="file" onChange={(event) => open(event.currentTarget)} />
    </Labelled>
  );
}

export interface Sheet {
  name: string;
  text: string;
  /** Counted from 1. Absent if there are none. */
  hiddenLines?: number[];
}

async function readWorkbook(file: File): Promise<Sheet[]> {
  if (file.size > LIMITS.workbookBytes)
    throw refusal("workbookTooLarge", { limit: LIMITS.workbookBytes });
  const { visibleSheets } = await import("./workbook").catch(unreachable);
  try {
    return visibleSheets(new Uint8Array(await file.arrayBuffer())).map(({ name, rows }) => {
      const lines = rows.map(({ cells }) => Papa.unparse([cells], { delimiter: "\t" }));
      // A cell may have several lines.
      const byLine = lines.flatMap((line, at) => line.split("\n").map(() => rows[at]?.isHidden));
      const hidden = byLine.flatMap((isHidden, at) => (isHidden ? at + 1 : []));
      const text = lines.join("\n");
      return { name, text, hiddenLines: hidden.length > 0 ? hidden : undefined };
    });
  } catch (error) {
    throw error instanceof Refusal ? error : refusal("otherSpreadsheet");
  }
}

async function readText(file: File): Promise<Sheet[]> {
  if (isSpreadsheet(file.name)) throw refusal("otherSpreadsheet");
  if (file.size > LIMITS.listBytes) throw refusal("listTooLarge", { limit: LIMITS.listBytes });
  const bytes = await file.arrayBuffer();
  try {
    return [{ name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) }];
  } catch {
    throw refusal("notUtf8");
  }
}

/** A file's text, or that of each sheet of a workbook that has something on it. */
async function sheetsIn(file: File): Promise<Sheet[]> {
  if (file.size === 0) throw refusal("emptyFile");
  if (isDocument(file.name)) throw refusal("documentFile");
  const sheets = await (/\.xls[xm]$/i.test(file.name) ? readWorkbook(file) : readText(file));
  const filled = sheets.filter(({ text }) => /[^\s,;]/.test(text));
  if (filled.length === 0) throw refusal("emptyFile");
  const tooLong = sizeProblemOf(filled.map(({ text }) => text).join("\n"));
  if (tooLong) throw new Refusal(tooLong);
  return filled;
}

interface PasteBoxProps extends Pick<FileFieldProps, "setProblem"> {
  id: string;
  label: string;
  value: string;
  field: Pick<
    TextareaHTMLAttributes<HTMLTextAreaElement>,
    "rows" | "placeholder" | "autocapitalize"
  >;
  change(text: string, isPaste: boolean): void;
}

/** Refuses text that is too long. A paste is refused before it is drawn, which would take seconds. */
export function PasteBox({
  id,
  label,
  value,
  field,
  change,
  setProblem,
}: PasteBoxProps): JSX.Element {
  const admits = (text: string): boolean => {
    const problem = sizeProblemOf(text);
    setProblem(problem?.message ?? "");
    return !problem;
  };
  return (
    <Labelled {...{ id, label }}>
      <textarea
        {...{ id, value, ...field }}
        onPaste={(event) =>
          admits(event.clipboardData?.getData("text") ?? "") || event.preventDefault()
        }
        onInput={({ currentTarget: box, inputType }) => {
          if (admits(box.value)) change(box.value, inputType === "insertFromPaste");
          else box.value = value;
        }}
      />
    </Labelled>
  );
}

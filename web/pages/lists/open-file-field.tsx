import type { JSX } from "preact";
import { t } from "#i18n";
import { messageOf } from "../../ui/problem";
import { type Sheet, sheetsIn } from "./open-file";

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
    <div class="field">
      <label for="file">{t`Or open a file: Excel, CSV or text`}</label>
      <input id="file" type="file" onChange={(event) => open(event.currentTarget)} />
    </div>
  );
}

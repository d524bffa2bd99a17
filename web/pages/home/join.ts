import { readCode, readLinkCode } from "#common/protocol/codes";
import { UserError } from "#common/protocol/errors";
import { t } from "#i18n";
import { openWithSecret } from "../../ui/secret";

/** Takes any code of ours, or a link that holds one. */
export function join(typed: string): void {
  const [, kind = "s", inPath = typed] = typed.match(/\/([sc])\/([^/?#]*)/) ?? [];
  const afterHash = typed.replace(/.*#/, "");
  const code = readCode("session", inPath);
  const linkCode = readLinkCode(afterHash);
  const pupilCode = readCode("pupil", afterHash);
  const teacherCode = readCode("teacher", afterHash);
  if (linkCode) openWithSecret("/device", linkCode);
  else if (code && teacherCode) openWithSecret(`/c/${code}/teach`, teacherCode);
  else if (code && pupilCode) openWithSecret(`/c/${code}`, pupilCode);
  else if (code) location.assign(`/${kind}/${code}`);
  else if (pupilCode)
    throw new UserError(
      t`That is a personal code. Type your class’s code first: it has eight letters.`,
    );
  else
    throw new UserError(
      t`A game’s or a class’s code has eight letters and no vowels, like WDJB-MJHT.`,
    );
}

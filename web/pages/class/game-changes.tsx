import type { JSX } from "preact";
import type { GameChange } from "#common/protocol/class-views";
import { isDealtByHost } from "#common/protocol/rules";
import { t } from "#i18n";
import { answerTo, classApi } from "../../net/api";
import { unlessGone } from "../../net/host-calls";
import { Problem, useSubmit } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { DateField, TextField } from "../../ui/fields";
import { toast } from "../../ui/toast";
import { useKept } from "../../ui/use-kept";
import { titleOf } from "../game-titles";
import type { PieceProps } from "./taught-class";

type ChangesProps = PieceProps & { close(): void };

export function GameChanges({ game, parts, taught, show, close }: ChangesProps): JSX.Element {
  // Only what is edited is sent, so that a colleague's change to the rest stands.
  const [edits, setEdits] = useKept<Omit<GameChange, "game">>(`changes to ${game.code}`, {});
  const edit = (field: keyof typeof edits) => (value?: string) =>
    setEdits((last) => ({ ...last, [field]: value || null }));
  const now = { ...game, ...edits };
  const { code } = taught;
  const [title, isRace] = [titleOf(game), isDealtByHost(game.format)];
  const save = async (): Promise<void> => {
    const json = { game: game.code, ...edits };
    show(await answerTo(classApi["change-game"].$post({ param: { code }, json })));
    toast(t`The change is saved.`);
    close();
  };
  const { onSubmit, problem } = useSubmit(save);
  const remove = async (): Promise<void> => {
    for (const part of parts) {
      await classApi.games[":game"].$delete({ param: { code, game: part.code } }).catch(unlessGone);
    }
    show({
      ...taught,
      games: taught.games.filter((other) => !parts.some((part) => part.code === other.code)),
    });
  };
  const again = new URLSearchParams({ class: code, again: game.code });
  return (
    <form class="stack opened" onSubmit={onSubmit}>
      <div class="fields">
        <TextField label={t`Title`} value={now.title ?? undefined} change={edit("title")} />
        {!isRace && (
          <DateField label={t`Opens`} value={now.opens ?? undefined} change={edit("opens")} />
        )}
        {!isRace && (
          <DateField label={t`Due date`} value={now.due ?? undefined} change={edit("due")} />
        )}
      </div>
      <Problem>{problem}</Problem>
      <div class="row">
        <button type="submit" class="primary">{t`Save`}</button>
        <a href={`/set?${again}`}>{isRace ? t`Set as homework` : t`Set again`}</a>
        <a href={`/host?${again}`}>{t`Race these words`}</a>
        <Confirm
          label={t`Delete ${title}`}
          question={t`${title} and its column of the marks go for good.`}
          answer={t`Delete it`}
          run={remove}
        >{t`Delete`}</Confirm>
      </div>
    </form>
  );
}

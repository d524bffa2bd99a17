// What a class adds to its teacher's screens. All of it is safe to project.

import type { JSX } from "preact";
import type { TeachersClass } from "#common/protocol/class-views";
import { PICKING_MINUTES } from "#common/protocol/limits";
import type { GameClass } from "#common/protocol/views";
import { t } from "#i18n";
import { fetchClass } from "../../net/api";
import { postChange } from "../../net/host-calls";
import { Action } from "../../ui/action";
import { useTimeout } from "../../ui/use-events";
import { useLoad } from "../../ui/use-load";
import { timeOf } from "../../ui/wording";

export function Picking({
  taught,
  show,
}: {
  taught: TeachersClass;
  show(view: TeachersClass): void;
}): JSX.Element | null {
  const { code, pickingFor, pupils } = taught;
  useTimeout(pickingFor, () => show({ ...taught, pickingFor: 0 }), taught);
  const set = async (open: boolean): Promise<void> =>
    show(await postChange(code, { type: "picking", open }));
  if (!pickingFor && !pupils.some(({ isFree }) => isFree)) return null;
  const until = timeOf(Date.now() + pickingFor);
  return (
    <div class="row">
      {pickingFor > 0 && <span class="note">{t`Pupils can pick their names until ${until}.`}</span>}
      <Action run={() => set(!pickingFor)}>
        {pickingFor
          ? t`Stop picking`
          : t`Let pupils pick their names for ${PICKING_MINUTES} minutes`}
      </Action>
    </div>
  );
}

export function Roll({ code, name, absent = [] }: GameClass): JSX.Element {
  const { value, show } = useLoad(() => fetchClass(code));
  return (
    <div class="stack roll">
      <p>
        {absent.length > 0 ? (
          <>
            <strong>{t`Not here yet:`}</strong> {absent.map((pupil) => pupil.name).join(", ")}
          </>
        ) : (
          t`All of ${name} is here.`
        )}
      </p>
      {absent.length > 0 && value && "pupils" in value && <Picking taught={value} show={show} />}
    </div>
  );
}

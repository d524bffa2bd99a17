import { t } from "#i18n";
import { tableOf } from "../../../worker/common/list-table";
import type { SharedList, View } from "../../../worker/common/protocol";
import { api } from "../../net/api";
import { titleOf } from "../class/game-title";
import { joinTables } from "./list-draft";

/** A class's game as a list, with each group's words under its name, and how it was played. */
export async function setBefore(
  code: string,
): Promise<Omit<SharedList, "entries"> & { view: View }> {
  const view = await api("get", "/sessions/:code", { param: { code } });
  const taught = await api("get", "/classes/:code", { param: { code: view.class?.code ?? "" } });
  const games = "pupils" in taught ? taught.games : [];
  const { column } = games.find((game) => game.code === view.code) ?? {};
  const parts = games.filter(
    (game) =>
      game.state !== "expired" && (column ? game.column === column : game.code === view.code),
  );
  const tables = await Promise.all(
    parts.map(async ({ code, group }) => {
      const table = tableOf(
        (await api("get", "/sessions/:code/words", { param: { code } })).entries,
      );
      if (column) table.rows.unshift({ cells: [group ?? t`Everyone else`], leftOut: "heading" });
      return table;
    }),
  );
  const table = joinTables(tables);
  return {
    name: titleOf({ ...view, title: view.title ?? null }),
    language: view.language,
    table,
    view,
  };
}

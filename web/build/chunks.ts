// How the page's code is cut up: by format, and by who needs it.

import type { Rolldown } from "vite";

/**
 * Each chunk's modules, by the start of their paths. A module that is not listed is a chunk of its
 * own if it is loaded on demand, and otherwise goes in the first chunk that imports it. The Worker
 * preloads chunks by these names.
 */
const CHUNKS: Record<string, string[]> = {
  // All that any player's board needs.
  main: [
    "web/main",
    "web/game/board/",
    "web/game/finale/lazy-finale",
    "web/ui/confirm",
    "web/ui/use-",
    "web/ui/wording",
    "worker/common/protocol/limits",
    "worker/common/protocol/rules",
    "worker/common/text/language-name",
  ],
  // What the home page and the games that it starts share.
  topics: ["web/game/topics", "web/game/start-game"],
  // Apart from "controls", so that the teams' whiteboard need not fetch that chunk.
  projected: ["web/game/finale/game-length", "web/game/formats/teams/colours", "web/ui/fit"],
  // Apart from "controls", so that a quick game in another language need not fetch that chunk.
  packs: ["worker/common/protocol/packs"],
  // What forms share.
  fields: ["web/net/host-calls", "web/ui/fields", "worker/common/protocol/format-defaults"],
  // Small parts that most other screens share.
  controls: [
    "web/pages/class/class-links",
    "web/pages/class/class.css",
    "web/pages/game-titles",
    "web/pages/key-hints",
    "web/ui/cards",
    "web/ui/copy-link",
    "web/ui/download-workbook",
    "web/ui/lines-card",
    "web/ui/print",
    "web/ui/progress",
    "web/ui/sheet-page",
    "web/ui/table",
    "worker/common/protocol/codes",
    "worker/common/text/names",
  ],
  // What a class's games and spelling share, and the classic game does without.
  lesson: ["web/game/class/use-class", "web/ui/fold"],
  // Named here, or the writer that its later parts share would be a chunk of its own.
  spelling: ["web/game/spelling/spelling.tsx"],
  // A pupil's page needs these too, and would otherwise fetch them with all of the teacher's.
  letters: ["worker/common/text/letters", "worker/common/text/languages"],
  refusals: ["web/net/refusals"],
  checks: ["worker/common/lists/entry", "worker/common/text/safe-clue"],
  // Named here because it would otherwise be a second chunk called "spelling".
  marking: ["worker/common/text/spelling"],
  invitation: ["web/game/panels/invitation", "web/game/class/roll"],
  teacher: ["web/pages/class/classes", "web/pages/class/teacher-home"],
  belongings: ["web/pages/files", "web/pages/devices/"],
};

export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: Object.entries(CHUNKS).map(([name, paths], place, all) => ({
    name,
    test: (id) => paths.some((path) => id.includes(path)),
    priority: all.length - place,
  })),
};

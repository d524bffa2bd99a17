// The parts that are joined to the first script, where they would otherwise load on demand.

const format = (name: string): string => `game/formats/${name}/${name}.tsx`;
const [SIGN_IN, TONES] = ["game/class/gate.tsx", "game/tones.ts"];

/** In the file that the static page names: all that Play on the home page needs. */
export const SHARED_PARTS = ["pages/home.tsx", format("turns"), TONES];

/** In the pages that the Worker picks from, by the name that it asks for. */
export const PAGE_PARTS = {
  turns: [format("turns")],
  race: [format("race")],
  homework: [format("homework")],
  teams: [format("teams"), TONES],
  "class-race": [format("race"), SIGN_IN],
  "class-homework": [format("homework"), SIGN_IN],
  marks: ["pages/class/marks.tsx"],
};

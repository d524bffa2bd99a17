import type { JSX } from "preact";

export type Mood = "calm" | "pleased" | "startled" | "worried" | "sad" | "glad";

/** A line that draws itself when it appears. */
export function Stroke({ d }: { d: string }): JSX.Element {
  return <path class="stroke" d={d} pathLength={1} />;
}

// The figure's head is centred on 0,0, and its feet are at 96.
export const HEAD = "M1-17c22 0 22 34-1 34s-22-35 4-34";
export const BODY = "M0 17q2 24 0 46";
export const HAIR = "M-7-16l-5-7m11 6-1-9m8 10 4-7";

const FACES: Record<Mood, string> = {
  calm: "M-6-4v2m12-2v2M-5 7q5 4 10 0",
  pleased: "M-6-5v3m12-3v3M-7 5q7 8 14 0",
  startled: "M-6-5v3m12-3v3M0 5a3 3.5 0 1 0 .1 0",
  worried: "M-6-3v2m12-2v2M-9-8l4-2m14 2-4-2M-5 9q3-3 5-1t5-1",
  sad: "M-9-3q3 3 6 0m6 0q3 3 6 0M-5 10q5-5 10 0",
  glad: "M-9-2q3-5 6 0m6 0q3-5 6 0M-7 4q7 12 14 0z",
};

export function Face({ mood }: { mood: Mood }): JSX.Element {
  return <path class="fine" d={FACES[mood]} />;
}

/** The whole figure, standing or jumping for joy. */
export function Figure({ mood }: { mood: Mood }): JSX.Element {
  const arms = mood === "glad" ? "M-28 8Q-18 28 1 32 18 28 29 8" : "M-22 56Q-14 36 1 31 24 26 26-6";
  return (
    <>
      <path d={`${HEAD}${BODY}${arms}M-24 96h7Q-12 76 0 63 12 76 17 96h7`} />
      <path class="fine" d={HAIR} />
      <Face mood={mood} />
    </>
  );
}

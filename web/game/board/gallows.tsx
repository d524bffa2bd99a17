import type { JSX } from "preact";
import { BODY, Face, Figure, HAIR, HEAD, type Mood, Stroke } from "./strokes";

/** Head, body, arms and legs; then hands, feet, ears and hair for games of over six misses. */
const PARTS = [
  HEAD,
  BODY,
  "M1 30Q-14 36-23 54",
  "M1 30q15 6 23 24",
  "M0 63Q-11 76-16 96",
  "M0 63q11 13 17 33",
  "M-23 54a4 4 0 1 1-1 0",
  "M24 54a4 4 0 1 0 1 0",
  "M-16 96q-6-3-11 1",
  "M17 96q6-3 11 1",
  "M-17-4q-8 4 0 9M17-4q8 4 0 9",
  HAIR,
];

export interface Scene {
  misses: number;
  maxGuesses: number;
  mood: Mood;
}

export function Gallows({ misses, maxGuesses, mood }: Scene): JSX.Element {
  // With fewer than six misses each draws several parts, so the last always completes the figure.
  const drawn = Math.floor((misses * Math.max(6, maxGuesses)) / maxGuesses);
  return (
    <>
      <g class="scenery">
        <path d="M44 187q-3-84 1-164m-13 4q56-4 108-1M45 58l32-32M24 187l20-24 20 24" />
        <path class="fine" d="M128 26v21" />
        <path
          class="fine tint-2 bird"
          d="M88 24q-3-12 6-13 6 0 6 5l6 2-6 2q-2 6-12 4l-7-5m14-4h.1"
        />
      </g>
      {mood === "glad" ? (
        <g transform="translate(128 90)">
          <g class="jump">
            <Figure mood={mood} />
          </g>
        </g>
      ) : (
        <g transform="translate(128 64)">
          <g class={mood === "sad" ? "sway" : "figure"}>
            {PARTS.slice(0, drawn).map((part) => (
              <Stroke key={part} d={part} />
            ))}
            {drawn > 0 && <Face mood={mood} />}
          </g>
        </g>
      )}
    </>
  );
}

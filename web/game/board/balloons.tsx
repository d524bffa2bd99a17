import type { JSX } from "preact";
import type { Scene } from "./gallows";
import { Figure, Stroke } from "./strokes";

const PER_ROW = 6;

/** Where a balloon floats, measured from the hand that holds it. */
function placeOf(index: number, count: number): [x: number, y: number] {
  const row = Math.floor(index / PER_ROW);
  const inRow = Math.min(PER_ROW, count - row * PER_ROW);
  const angle = ((index % PER_ROW) - (inRow - 1) / 2) * (row ? 0.5 : 0.38);
  const string = row ? 42 : 70;
  return [Math.sin(angle) * string, -Math.cos(angle) * string];
}

/** The figure floats, and sinks a little with each balloon that pops. */
export function Balloons({ misses, maxGuesses, mood }: Scene): JSX.Element {
  const height = 88 + (34 * misses) / maxGuesses;
  const places = Array.from({ length: maxGuesses }, (_, index) => placeOf(index, maxGuesses));
  return (
    <g class="float" style={{ transform: `translate(106px, ${height}px)` }}>
      {places.map(([x, y], index) => (
        <g key={`${x} ${y}`} class={`fine tint-${index % 3}`} transform={`translate(${x} ${y})`}>
          {index < misses ? (
            <Stroke d="M0-4v-5m4 7 5-2m-6 7 3 5m-9-5-3 5m2-10-5-2" />
          ) : (
            <>
              <path class="string" d={`M0 13Q0 ${-y / 2} ${-x} ${-y}`} />
              <path class="balloon" d="M0 13C-18 2-12-15 0-15S18 2 0 13" />
            </>
          )}
        </g>
      ))}
      <g transform={`translate(-17 ${mood === "glad" ? -5 : 4}) scale(.64)`}>
        <g class="figure">
          <Figure mood={mood} />
        </g>
      </g>
    </g>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./fit.css";

const HALVINGS = 7;

function shrinkToFit(box: HTMLElement, content: HTMLElement): void {
  const fitsAt = (scale: number): boolean => {
    content.style.fontSize = `${scale}em`;
    return content.offsetHeight <= box.clientHeight;
  };
  if (fitsAt(1)) return;
  let [fits, overflows] = [0.1, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const scale = (fits + overflows) / 2;
    if (fitsAt(scale)) fits = scale;
    else overflows = scale;
  }
  fitsAt(fits);
}

type FitProps = { name: string; children: ComponentChildren };

/** Shrinks its contents, which must be sized in em, to their cell of a projected screen. */
export function Fit({ name, children }: FitProps): JSX.Element {
  const content = useRef<HTMLDivElement>(null);
  const fit = (): void => {
    const box = content.current?.parentElement;
    if (box && content.current) shrinkToFit(box, content.current);
  };
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    // In the next frame, since fitting changes a size that is being observed.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const element of [content.current, content.current?.parentElement])
      if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div class={`fit ${name}`}>
      <div ref={content}>{children}</div>
    </div>
  );
}

/** The length of the longest word, so that CSS can shrink the type until no name is split. */
export function longestWord(names: string[]): number {
  return Math.max(...names.flatMap((name) => name.split(" ")).map(({ length }) => length));
}

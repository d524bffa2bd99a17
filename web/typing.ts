import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall } from "./memory";

const QUIET_MS = 900;

let lastGuessedAt = -QUIET_MS;

export function noteGuess(): void {
  lastGuessedAt = performance.now();
}

/** The character that a key press types, if it is meant as one. */
function characterOf(event: KeyboardEvent): string | undefined {
  const { key, target } = event;
  // AltGr, and Option on a Mac, type letters such as ł and ß.
  const types =
    event.getModifierState("AltGraph") ||
    (!event.ctrlKey && /^(?![a-z])\p{Ll}$/u.test(key) && /Mac/.test(navigator.userAgent));
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !types);
  const inField = target instanceof Element && target.matches("input, textarea, select");
  if (shortcut || inField || event.repeat || event.isComposing) return undefined;
  return /^\S$/u.test(key) && !recall().typingOff ? key : undefined;
}

/** Listens to the physical keyboard, wherever the focus is. */
export function useTyping(onCharacter: (character: string) => void): void {
  const latest = useRef(onCharacter);
  latest.current = onCharacter;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const character = characterOf(event);
      if (!character) return;
      event.preventDefault();
      latest.current(character);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/**
 * False from when `moment` changes until the player has stopped guessing, so that a letter meant
 * for one round does not land in whatever comes after it.
 */
export function useQuiet(moment: unknown): boolean {
  const [, redraw] = useState(0);
  const quietSince = useRef<{ moment: unknown }>(null);
  const wait = lastGuessedAt + QUIET_MS - performance.now();
  if (wait <= 0) quietSince.current = { moment };
  const quiet = quietSince.current !== null && quietSince.current.moment === moment;
  useTyping(() => quiet || noteGuess());
  useLayoutEffect(() => {
    const timer = quiet ? 0 : setTimeout(() => redraw((count) => count + 1), wait);
    return () => clearTimeout(timer);
  });
  return quiet;
}

export function useCapsLock(): boolean {
  const [on, setOn] = useState(false);
  useLayoutEffect(() => {
    const check = (event: KeyboardEvent | MouseEvent): void =>
      setOn(event.getModifierState?.("CapsLock"));
    const events = ["keydown", "keyup", "mousemove"] as const;
    for (const name of events) addEventListener(name, check);
    return () => {
      for (const name of events) removeEventListener(name, check);
    };
  }, []);
  return on;
}

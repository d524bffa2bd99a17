import { useLayoutEffect, useState } from "preact/hooks";
import { recall } from "../../ui/memory";
import { useListener } from "../../ui/use-events";

const QUIET_MS = 900;
const BURST_MS = 400;

let lastGuessedAt = -QUIET_MS;
/** The round that the latest letters were meant for, until the player has seen it end. */
let guessingOn: number | undefined;

/** Notes a key press. False if it is part of a burst that was meant for the word before. */
export function admitGuess(round: number): boolean {
  const stray = (guessingOn ?? round) !== round && performance.now() - lastGuessedAt < BURST_MS;
  lastGuessedAt = performance.now();
  if (!stray) guessingOn = round;
  return !stray;
}

export function isMidRound(): boolean {
  return guessingOn !== undefined;
}

export function noteRoundOver(): void {
  guessingOn = undefined;
}

/** The character that a key press types, if it is meant as one. */
function characterOf(event: KeyboardEvent): string | undefined {
  const { key, target } = event;
  // AltGr, and Option on a Mac, type letters such as ł and ß.
  const types =
    event.getModifierState("AltGraph") ||
    (!event.ctrlKey && /^(?![a-z])\p{Ll}$/u.test(key) && /Mac/.test(navigator.userAgent));
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !types);
  const inField =
    target instanceof Element && target.matches("input, textarea, select:not(.language *)");
  if (shortcut || inField || event.repeat || event.isComposing) return undefined;
  return /^\S$/u.test(key) && !recall().typingOff ? key : undefined;
}

/** Listens to the physical keyboard, except in fields. With no `onCharacter` it takes no keys. */
export function useTyping(onCharacter: ((character: string) => void) | undefined): void {
  useListener("keydown", (event) => {
    const character = characterOf(event);
    if (!character || !onCharacter) return;
    event.preventDefault();
    onCharacter(character);
  });
}

/** False until typing has stopped, so that a late guess cannot answer the next question. */
export function useQuiet(): boolean {
  const wait = (): number => lastGuessedAt + QUIET_MS - performance.now();
  const [quiet, setQuiet] = useState(wait() <= 0);
  useTyping(() => {
    if (!quiet) lastGuessedAt = performance.now();
  });
  useLayoutEffect(() => {
    let timer = 0;
    const check = (): void => {
      if (wait() > 0) timer = window.setTimeout(check, wait());
      else setQuiet(true);
    };
    check();
    return () => clearTimeout(timer);
  }, []);
  return quiet;
}

export function useCapsLock(): boolean {
  const [on, setOn] = useState(false);
  const check = (event: KeyboardEvent | MouseEvent): void =>
    setOn(event.getModifierState?.("CapsLock"));
  useListener("keydown", check);
  useListener("keyup", check);
  useListener("mousemove", check);
  return on;
}

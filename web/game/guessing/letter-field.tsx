import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { places } from "#common/text/text";
import { t } from "#i18n";
import { AS_TYPED } from "../../ui/ask";
import { useListener } from "../../ui/use-events";
import type { Play } from "../session-props";

/**
 * A field for one letter. Even when hidden it is needed by screen readers, and by dead keys (´ then
 * e), which work only in a field. It then guesses each letter as it is typed.
 */
export function LetterField({ play, isShown }: { play: Play; isShown: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const take = (): string => {
    const typed = field.current?.value ?? "";
    field.current?.form?.reset();
    return typed;
  };
  const guessEach = (): void => {
    for (const letter of places(take().replace(/\s/g, ""))) play.press(letter);
  };
  useListener("keydown", ({ key }) => {
    if (key === "Dead" && !isShown) field.current?.focus({ preventScroll: true });
  });
  return (
    <form
      class={isShown ? "row letter-field" : "unseen"}
      onSubmit={(event) => {
        event.preventDefault();
        if (isShown) play.press(take());
      }}
    >
      <label for="letter">{t`Enter a letter`}</label>
      <input
        id="letter"
        ref={field}
        {...AS_TYPED}
        onInput={({ isComposing }) => isShown || isComposing || guessEach()}
        onCompositionEnd={() => isShown || guessEach()}
      />
      {isShown && <button type="submit">{t`Guess`}</button>}
    </form>
  );
}

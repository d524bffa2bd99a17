import { useEffect, useState } from "preact/hooks";
import { today } from "./start-solo";

/** A timer for midnight would not survive sleep, or a change of time zone. */
const LOOK_MS = 10_000;

/** The device's date, in a page that may be left open for days. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const look = (): void => setDate(today());
    const timer = setInterval(look, LOOK_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return date;
}

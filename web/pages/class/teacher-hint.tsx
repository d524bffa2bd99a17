import type { JSX } from "preact";

export function TeacherHint(): JSX.Element {
  return (
    <p class="centre small">
      Are you the teacher, in a browser that does not know you? <a href="/device">Use your key</a>
    </p>
  );
}

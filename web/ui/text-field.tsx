import type { InputHTMLAttributes, JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface FieldProps
  extends Pick<InputHTMLAttributes<HTMLInputElement>, "placeholder" | "maxLength"> {
  label: string;
  value: string | undefined;
  change(value: string): void;
}

export function TextField({ label, value = "", change, ...more }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...{ id, value, ...more }}
        autocomplete="off"
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </div>
  );
}

/** While a date is being typed, the field has no value or a year such as 0002. `change` is then given undefined. */
export function DateField({
  label,
  value = "",
  change,
}: Pick<FieldProps, "label" | "value"> & { change(date: string | undefined): void }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="date"
        max="2999-12-31"
        // Writing to the field while it has the focus would wipe what is half typed.
        ref={(field) => {
          if (field && field !== document.activeElement) field.value = value;
        }}
        onInput={({ currentTarget }) =>
          change(/^2\d{3}-/.test(currentTarget.value) ? currentTarget.value : undefined)
        }
        onBlur={({ currentTarget }) => {
          currentTarget.value = value;
        }}
      />
    </div>
  );
}

import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface LabelledProps {
  id: string;
  label: ComponentChildren;
  children: ComponentChildren;
}

export function Labelled({ id, label, children }: LabelledProps): JSX.Element {
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children}
    </div>
  );
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  /** A value that is given with no text is shown as it is. */
  options: (NoInfer<Value> | [value: Value, text: string])[];
  change(value: Value): void;
}

export function Select<Value extends string | number | undefined>({
  label,
  value,
  options,
  change,
}: SelectProps<Value>): JSX.Element {
  const id = useId();
  const pairs = options.map((each): [Value, string] =>
    Array.isArray(each) ? each : [each, `${each}`],
  );
  return (
    <Labelled {...{ id, label }}>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => {
          const chosen = pairs[currentTarget.selectedIndex];
          if (chosen) change(chosen[0]);
        }}
      >
        {pairs.map(([option, text]) => (
          <option key={option} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

interface CheckProps {
  checked: boolean;
  change(checked: boolean): void;
  children: ComponentChildren;
}

export function Check({ checked, change, children }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface RadioProps {
  name: string;
  checked: boolean | undefined;
  choose(): void;
  isCard?: boolean;
  children: ComponentChildren;
}

export function Radio({ name, checked, choose, isCard, children }: RadioProps): JSX.Element {
  return (
    <label class={isCard ? "card" : "check"}>
      <input type="radio" {...{ name, checked }} onChange={choose} />
      {children}
    </label>
  );
}

interface FieldProps
  extends Pick<
    InputHTMLAttributes<HTMLInputElement>,
    "placeholder" | "maxLength" | "required" | "readOnly" | "autocapitalize"
  > {
  label: string;
  value: string | undefined;
  change(value: string): void;
}

export function TextField({ label, value = "", change, ...more }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <Labelled {...{ id, label }}>
      <input
        {...{ id, value, ...more }}
        autocomplete="off"
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </Labelled>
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
    <Labelled {...{ id, label }}>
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
    </Labelled>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./fields.css";

interface SelectProps<Value> {
  label: string;
  value: Value;
  options: [value: Value, text: string][];
  disabled?: boolean;
  change(value: Value): void;
}

export function Select<Value extends string | number | undefined>({
  label,
  value,
  options,
  disabled,
  change,
}: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        disabled={disabled}
        value={String(value)}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) change(chosen[0]);
        }}
      >
        {options.map(([option, text]) => (
          <option key={option} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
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

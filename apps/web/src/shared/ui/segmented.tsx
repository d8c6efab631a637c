import { type ReactNode, useId } from "react";
import styles from "./fields.module.css";

interface SegmentedProps<Value> {
  readonly label: string;
  readonly hideLabel?: boolean;
  /** An option's `hint` shows under the control while that option is chosen. */
  readonly options: readonly { readonly value: Value; readonly label: ReactNode; readonly hint?: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A choice of one among a few. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactNode {
  const { label, hideLabel, options, value, onChange } = props;
  const name = useId();
  const hint = options.find((option) => option.value === value)?.hint;
  return (
    <fieldset className={styles.field} aria-describedby={hint && name}>
      <legend className={hideLabel ? "visually-hidden" : styles.label}>{label}</legend>
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.value} className={styles.segment}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && (
        <p id={name} className={styles.note}>
          {hint}
        </p>
      )}
    </fieldset>
  );
}

import { type ComponentProps, type ReactNode, useId } from "react";
import { classNames } from "./class-names.js";
import styles from "./fields.module.css";

interface Labelled {
  readonly label: string;
  /** Keeps the label for screen readers only. */
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly error?: string;
}

type Control = Pick<ComponentProps<"input">, "id" | "className" | "aria-invalid" | "aria-describedby">;

function Field(props: Labelled & { readonly children: (control: Control) => ReactNode }): ReactNode {
  const { label, hideLabel, hint, error, children } = props;
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : styles.label}>
        {label}
      </label>
      {children({
        id,
        className: styles.input,
        "aria-invalid": error !== undefined,
        "aria-describedby": note && `${id}-note`,
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={error && "alert"}
          className={classNames(styles.note, error && styles.error)}
        >
          {note}
        </p>
      )}
    </div>
  );
}

/** A labelled input. */
export function TextField({
  label,
  hideLabel,
  hint,
  error,
  ...rest
}: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => <input autoComplete="off" {...control} {...rest} />}
    </Field>
  );
}

/** A labelled input of several lines. */
export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  ...rest
}: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>{(control) => <textarea {...control} {...rest} />}</Field>
  );
}

/** A labelled drop-down list, whose children are its options. */
export function Select({
  label,
  hideLabel,
  hint,
  error,
  ...rest
}: Labelled & ComponentProps<"select">): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>{(control) => <select {...control} {...rest} />}</Field>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly hint?: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
}

/** An option that is on or off. */
export function Switch({ label, hint, checked, onChange }: SwitchProps): ReactNode {
  return (
    <label className={styles.switch}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span className={styles.field}>
        <span className={styles.label}>{label}</span>
        {hint && <span className={styles.note}>{hint}</span>}
      </span>
    </label>
  );
}

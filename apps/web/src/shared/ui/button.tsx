import type { ComponentProps, ReactNode } from "react";
import styles from "./button.module.css";
import { classNames } from "./class-names.js";
import { Icon, type IconName } from "./icon.js";

interface Look {
  readonly variant?: "primary" | "secondary" | "quiet" | "danger";
  readonly large?: boolean;
  readonly icon?: IconName;
}

function classesOf({ variant = "secondary", large }: Look, className?: string): string {
  return classNames(styles.button, styles[variant], large && styles.large, className);
}

/** A button. A screen has one `primary` at most. */
export function Button(props: Look & ComponentProps<"button">): ReactNode {
  const { variant, large, icon, className, children, ...rest } = props;
  return (
    <button type="button" className={classesOf({ variant, large }, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton(props: Look & ComponentProps<"a">): ReactNode {
  const { variant, large, icon, className, children, ...rest } = props;
  return (
    <a className={classesOf({ variant, large }, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

type IconButtonProps = Look & ComponentProps<"button"> & { readonly icon: IconName; readonly label: string };

/** A square button with only an icon; `label` is its name and tooltip. */
export function IconButton({ label, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      className={classNames(styles.square, className)}
      {...rest}
    />
  );
}

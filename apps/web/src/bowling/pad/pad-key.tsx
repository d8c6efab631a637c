import type { ComponentProps, ReactNode } from "react";
import { Button } from "../../shared/ui/button.js";
import { classNames } from "../../shared/ui/class-names.js";
import styles from "./pad.module.css";

interface PadKeyProps extends ComponentProps<typeof Button> {
  /** A word under the mark, which then names the key. */
  readonly caption?: string;
}

/** A key of the pad. Without `onClick` it is off, but keeps its place and the keyboard's focus. */
export function PadKey({ caption, className, children, ...rest }: PadKeyProps): ReactNode {
  return (
    <Button className={classNames(styles.key, className)} aria-disabled={!rest.onClick} {...rest}>
      <span aria-hidden={caption !== undefined}>{children}</span>
      {caption && <small>{caption}</small>}
    </Button>
  );
}

import type { ReactNode } from "react";
import styles from "./tabs.module.css";

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly { readonly href: string; readonly label: string }[];
  /** The address of the open tab. */
  readonly current: string;
}

/** A binder's dividers. Each is a link, so the back button and reloading keep the place. */
export function Tabs({ label, tabs, current }: TabsProps): ReactNode {
  return (
    <nav aria-label={label} className={`${styles.tabs} no-print`}>
      {tabs.map((tab) => (
        <a key={tab.href} href={tab.href} aria-current={tab.href === current ? "page" : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}

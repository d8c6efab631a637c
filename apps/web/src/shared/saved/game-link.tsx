import type { ReactNode } from "react";
import { Mascot } from "../art/mascot.js";
import type { Listing } from "../game-format.js";
import { formatInstant } from "../language.js";
import { gameHref } from "../routes.js";
import { useLanguage } from "../use-language.js";
import styles from "./game-list.module.css";

/** A link to a stored game, with its mascot and summary. */
export function GameLink({
  listing,
  badge,
}: {
  readonly listing: Listing;
  readonly badge?: string;
}): ReactNode {
  const language = useLanguage();
  return (
    <a href={gameHref(listing.game, listing.id)} className={styles.link} data-game={listing.game}>
      <Mascot game={listing.game} />
      <span className={styles.text}>
        <span className={styles.title}>{listing.title[language]}</span>
        <span>{listing.detail[language]}</span>
        <span className={styles.date}>
          {!listing.day && (
            <time dateTime={listing.startedAt}>{formatInstant(listing.startedAt, language)}</time>
          )}
          {badge && <span className={styles.badge}>{badge}</span>}
        </span>
      </span>
    </a>
  );
}

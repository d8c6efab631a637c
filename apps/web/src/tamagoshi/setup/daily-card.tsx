import { dailyColony } from "@recre/tamagoshi";
import type { ReactNode } from "react";
import type { Listing } from "../../shared/game-format.js";
import { gameHref } from "../../shared/routes.js";
import { Button, LinkButton } from "../../shared/ui/button.js";
import { Card } from "../../shared/ui/page.js";
import { useLanguage } from "../../shared/use-language.js";
import { lookOf } from "../art/look.js";
import { Portrait } from "../art/portrait.js";
import { terms, titleOf, writtenDayOf } from "../describe.js";
import { startColony } from "../start-colony.js";
import styles from "./setup.module.css";
import { wording } from "./wording.js";

/** Today's colony: to start, to continue, or to look back on. */
export function DailyCard({ listings }: { readonly listings: readonly Listing[] }): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const setup = dailyColony(new Date());
  const title = titleOf(setup, "en");
  const attempt = listings.find((listing) => listing.title.en === title);
  return (
    <Card
      title={terms[language].daily}
      actions={<span className="muted">{writtenDayOf(setup, language)}</span>}
    >
      <ul className={`plain-list ${styles.daily}`}>
        {setup.names.map((name, place) => (
          <li key={name}>
            <Portrait look={lookOf(setup.seed, place)} pose="happy" growth={0.4} />
            {name}
          </li>
        ))}
      </ul>
      <p className="muted">{attempt ? attempt.detail[language] : t.daily}</p>
      <div className={styles.choices}>
        {attempt && (
          <LinkButton href={gameHref("tamagoshi", attempt.id)} icon={attempt.finished ? "trophy" : "play"}>
            {attempt.finished ? t.seeReport : t.resume}
          </LinkButton>
        )}
        {(!attempt || attempt.finished) && (
          <Button icon={attempt ? "again" : "calendar"} onClick={() => startColony(dailyColony(new Date()))}>
            {attempt ? t.again : t.playDaily}
          </Button>
        )}
      </div>
    </Card>
  );
}

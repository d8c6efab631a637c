import type { ReactNode } from "react";
import { definePreference, usePreference } from "../../shared/preferences.js";
import { Select } from "../../shared/ui/fields.js";
import { ErrorNotice, Notice } from "../../shared/ui/notice.js";
import { Progress } from "../../shared/ui/progress.js";
import { useLanguage, useWording } from "../../shared/use-language.js";
import { describeRules } from "../describe.js";
import { NoGames } from "../no-games.js";
import { Section } from "../section.js";
import { useText } from "../use-text.js";
import { Figures } from "./figures.js";
import { Leaves } from "./leaves.js";
import { PlayersTable } from "./players-table.js";
import { RateBars } from "./rate-bars.js";
import type { PlayerReport, Report } from "./report.js";
import styles from "./stats.module.css";
import { RatesChart, ScoresChart } from "./time-charts.js";
import { useReport } from "./use-report.js";
import { wording } from "./wording.js";

const chosenPreference = definePreference("bowling.statsPlayer", (stored) =>
  typeof stored === "string" ? stored : "",
);

/** Scoring systems are never mixed, so a player has one report for each. */
function keyOf({ rules, player }: PlayerReport): string {
  return `${rules}:${player ?? ""}`;
}

function Statistics({ players }: Pick<Report, "players">): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const text = useText();
  const [chosen, choose] = usePreference(chosenPreference);
  const report = players.find((each) => keyOf(each) === chosen) ?? players[0];
  if (!report) return <NoGames message={t.empty} />;
  const peers = players.filter(({ rules }) => rules === report.rules);
  const hasBalls = report.strikes.chances > 0;
  return (
    <>
      <div className={styles.chooser}>
        <Select
          label={text.terms.player}
          hideLabel
          value={keyOf(report)}
          onChange={({ target }) => choose(target.value)}
        >
          {players.map((each) => (
            <option key={keyOf(each)} value={keyOf(each)}>
              {[each.player ?? text.terms.unnamed, ...describeRules(each.rules, language)].join(" · ")}
            </option>
          ))}
        </Select>
      </div>
      <Figures report={report} />
      <div key={keyOf(report)} className={styles.cards}>
        <ScoresChart report={report} />
        {hasBalls && (
          <>
            <RateBars report={report} />
            <RatesChart report={report} />
            <Leaves leaves={report.leaves} />
          </>
        )}
        <PlayersTable players={peers} />
      </div>
      {report.hasGuessedDates && <Notice>{t.guessedDates}</Notice>}
    </>
  );
}

/** Each player's figures and charts, over every finished game. */
export function StatsScreen(): ReactNode {
  const t = useWording(wording);
  const state = useReport(true);
  return (
    <Section name="stats">
      {state.status === "idle" && <Progress label={t.counting} />}
      {state.status === "running" && <Progress label={t.counting} fraction={state.fraction} />}
      {state.status === "failed" && <ErrorNotice error={state.error} />}
      {state.status === "done" && (
        <>
          {state.output.unreadable > 0 && (
            <Notice tone="warning">{t.unreadable(state.output.unreadable)}</Notice>
          )}
          <Statistics players={state.output.players} />
        </>
      )}
    </Section>
  );
}

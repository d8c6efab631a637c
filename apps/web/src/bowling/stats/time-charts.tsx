import type { ReactNode } from "react";
import { Card } from "../../shared/ui/page.js";
import { useLanguage } from "../../shared/use-language.js";
import { formatPeriod } from "../describe.js";
import { useText } from "../use-text.js";
import { LineChart } from "./line-chart.js";
import type { PlayerReport } from "./report.js";
import { wording } from "./wording.js";

/** A player's scores in order, against their average. */
export function ScoresChart({ report }: { readonly report: PlayerReport }): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const { terms } = useText();
  const { scores, average, games, firstDate, lastDate } = report;
  if (games === 1)
    return (
      <Card title={t.scores}>
        <p className="muted">{t.needsGames}</p>
      </Card>
    );
  const spansDays = firstDate && lastDate && firstDate !== lastDate;
  return (
    <Card title={t.scores}>
      <LineChart
        lines={[
          { label: `${terms.average} ${average}`, values: scores.map(() => average), pen: "pencil" },
          { label: terms.score, values: scores, pen: "red" },
        ]}
        ends={
          spansDays
            ? [formatPeriod(firstDate, language), formatPeriod(lastDate, language)]
            : [t.game(1), t.game(games)]
        }
        formatValue={(score) => String(Math.round(score))}
      />
      <small className="muted">
        {games > scores.length ? t.eachRun(Math.ceil(games / scores.length)) : t.eachGame}
      </small>
    </Card>
  );
}

/** A player's strike and spare rates, day by day or month by month. */
export function RatesChart({ report: { periods } }: { readonly report: PlayerReport }): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const { terms } = useText();
  const [first, ...later] = periods;
  const last = later.at(-1);
  return (
    <Card title={t.ratesOverTime}>
      {first && last ? (
        <LineChart
          lines={[
            { label: terms.strikes, values: periods.map(({ strikes }) => strikes), pen: "red" },
            { label: terms.spares, values: periods.map(({ spares }) => spares), pen: "blue" },
          ]}
          ends={[formatPeriod(first.period, language), formatPeriod(last.period, language)]}
          formatValue={t.percent}
        />
      ) : (
        <p className="muted">{t.needsDays}</p>
      )}
    </Card>
  );
}

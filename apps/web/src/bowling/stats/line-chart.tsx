import type { ReactNode } from "react";
import { ticksFor } from "./axis.js";
import styles from "./line-chart.module.css";

/** One line of a chart. A null value is a gap, which the line bridges. */
interface Line {
  readonly label: string;
  readonly values: readonly (number | null)[];
  readonly pen: "red" | "blue" | "pencil";
}

interface LineChartProps {
  /** The lines, which all have as many values: two at least. */
  readonly lines: readonly Line[];
  /** What the first and the last values stand for. */
  readonly ends: readonly [string, string];
  readonly formatValue: (value: number) => string;
}

function known({ values }: Line): number[] {
  return values.filter((value) => value !== null);
}

/** Felt pen on squared paper. The drawing stretches to its box, while the text and the pens keep their size. */
export function LineChart({ lines, ends: [first, last], formatValue }: LineChartProps): ReactNode {
  const ticks = ticksFor(lines.flatMap(known));
  const [top, bottom] = [Math.max(...ticks), Math.min(...ticks)];
  const y = (value: number): number => (100 * (top - value)) / (top - bottom);
  const pointsOf = ({ values }: Line): string[] => {
    const x = (index: number): number => 3 + (94 * index) / (values.length - 1);
    return values.flatMap((value, index) => (value === null ? [] : `${x(index)},${y(value)}`));
  };
  const inWords = (line: Line): string => `${line.label}: ${known(line).map(formatValue).join(", ")}.`;
  const description = lines.filter(({ pen }) => pen !== "pencil").map(inWords);
  return (
    <div className={styles.chart}>
      <div className={styles.ticks} aria-hidden="true">
        {ticks.map((tick) => (
          <span key={tick}>{formatValue(tick)}</span>
        ))}
      </div>
      <svg
        className={styles.plot}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={description.join(" ")}
      >
        <path className={styles.rules} d={ticks.map((tick) => `M0,${y(tick)}H100`).join("")} />
        {lines.map((line) => (
          <g key={line.label} data-pen={line.pen}>
            <polyline points={pointsOf(line).join(" ")} />
            <path
              className={styles.dots}
              d={pointsOf(line)
                .map((point) => `M${point}h0`)
                .join("")}
            />
          </g>
        ))}
      </svg>
      <p className={styles.ends}>
        <span>{first}</span>
        <span>{last}</span>
      </p>
      <p className={styles.legend}>
        {lines.map(({ label, pen }) => (
          <span key={label} data-pen={pen}>
            {label}
          </span>
        ))}
      </p>
    </div>
  );
}

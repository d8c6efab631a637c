import type { Rate } from "@recre/bowling/stats";
import type { ReactNode } from "react";
import { Card } from "../../shared/ui/page.js";
import { useLanguage } from "../../shared/use-language.js";
import { Table } from "../table.js";
import { useText } from "../use-text.js";
import type { PlayerReport } from "./report.js";
import { wording } from "./wording.js";

const MOST_PLAYERS = 30;

/** The first players of a report side by side, best average first. */
export function PlayersTable({ players }: { readonly players: readonly PlayerReport[] }): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const { terms } = useText();
  const percentOf = ({ percent }: Rate): string => (percent === null ? "–" : t.percent(percent));
  if (players.length < 2) return null;
  return (
    <Card title={t.sideBySide}>
      <Table label={t.sideBySide}>
        <thead>
          <tr>
            <th>{terms.player}</th>
            <th>{terms.games}</th>
            <th data-wide>{terms.strikes}</th>
            <th data-wide>{terms.spares}</th>
            <th data-wide>{terms.handicap}</th>
            <th>{terms.highGame}</th>
            <th>{terms.average}</th>
          </tr>
        </thead>
        <tbody>
          {players
            .slice(0, MOST_PLAYERS)
            .toSorted((one, other) => other.average - one.average)
            .map(({ player, games, strikes, spares, handicap, highGame, average }) => (
              <tr key={player ?? ""}>
                <th scope="row">{player ?? terms.unnamed}</th>
                <td>{games.toLocaleString(language)}</td>
                <td data-wide>{percentOf(strikes)}</td>
                <td data-wide>{percentOf(spares)}</td>
                <td data-wide>{handicap}</td>
                <td>{highGame}</td>
                <td>
                  <strong>{average}</strong>
                </td>
              </tr>
            ))}
        </tbody>
      </Table>
    </Card>
  );
}

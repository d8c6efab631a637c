import type { ReactNode } from "react";
import { Card } from "../../shared/ui/page.js";
import { useLanguage } from "../../shared/use-language.js";
import { Table } from "../table.js";
import { useText } from "../use-text.js";
import type { PlayerReport } from "./report.js";
import { wording } from "./wording.js";

/** Players of one scoring system side by side, best average first. */
export function PlayersTable({ players }: { readonly players: readonly PlayerReport[] }): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const { terms } = useText();
  if (players.length < 2) return null;
  return (
    <Card title={t.everyone}>
      <Table label={t.everyone}>
        <thead>
          <tr>
            <th>{terms.player}</th>
            <th>{terms.games}</th>
            <th>{terms.highGame}</th>
            <th>{terms.average}</th>
          </tr>
        </thead>
        <tbody>
          {players
            .toSorted((one, other) => other.average - one.average)
            .map(({ player, games, highGame, average }) => (
              <tr key={player ?? ""}>
                <th scope="row">{player ?? terms.unnamed}</th>
                <td>{games.toLocaleString(language)}</td>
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

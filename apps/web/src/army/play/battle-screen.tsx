import type { SavedGame } from "@recre/army/record";
import { type ReactNode, useMemo } from "react";
import { definePreference, usePreference } from "../../shared/preferences.js";
import { href } from "../../shared/routes.js";
import { GameActions } from "../../shared/saved/game-actions.js";
import type { LiveGame } from "../../shared/saved/stored-game.js";
import { ErrorNotice } from "../../shared/ui/notice.js";
import { Page } from "../../shared/ui/page.js";
import { useWording } from "../../shared/use-language.js";
import { Board } from "../board/board.js";
import { Curtain, Sequels } from "./ending.js";
import { PlanPanel } from "./plan-panel.js";
import { Table } from "./table.js";
import { threatsOf } from "./threats.js";
import { Toolbar } from "./toolbar.js";
import { TurnPanel } from "./turn-panel.js";
import { SquareCard } from "./unit-card.js";
import { useBot } from "./use-bot.js";
import { useNarration } from "./use-narration.js";
import { useOrders } from "./use-orders.js";
import { usePlayback } from "./use-playback.js";
import { wording } from "./wording.js";

const threatsPreference = definePreference("army.threats", (stored) => stored === true);

/** A battle in play, or just finished. */
export function BattleScreen(live: LiveGame<SavedGame>): ReactNode {
  const t = useWording(wording);
  const { saved } = live;
  const { game } = saved;
  const playback = usePlayback(game, game.steps.length);
  const { battle, beat } = playback;
  const bot = useBot(live, !beat);
  const orders = useOrders(live, playback);
  const { plan, preview, inspected } = orders;
  const [showsThreats, setShowsThreats] = usePreference(threatsPreference);
  const threats = useMemo(
    () => threatsOf(battle, inspected, showsThreats),
    [battle, inspected, showsThreats],
  );
  useNarration(game);
  const { winner } = battle;

  const panel = (): ReactNode => {
    const failed = [bot, orders.hint].find((task) => task.status === "failed");
    if (failed) return <ErrorNotice error={failed.error} />;
    if (winner !== null) return <Sequels saved={saved} winner={winner} />;
    if (plan && preview) return <PlanPanel {...{ battle, plan, preview, orders }} />;
    if (inspected !== undefined) return <SquareCard battle={battle} square={inspected} />;
    return (
      <TurnPanel
        onPick={orders.tap}
        playback={playback}
        thinking={[bot, orders.hint].some(({ status }) => status === "running")}
      />
    );
  };
  return (
    <Page title={t.title} compact back={href("army")} actions={<GameActions id={saved.id} />}>
      <Table
        playback={playback}
        board={
          <Board
            {...{ playback, plan, preview, inspected, threats }}
            inviting={!beat && game.player === "human"}
            recalling={!orders.touched}
            onTap={orders.tap}
          >
            {winner !== null && <Curtain battle={battle} winner={winner} />}
          </Board>
        }
        panel={panel()}
        controls={
          <Toolbar
            {...{ game, orders, showsThreats }}
            onToggleThreats={() => setShowsThreats(!showsThreats)}
          />
        }
      />
    </Page>
  );
}

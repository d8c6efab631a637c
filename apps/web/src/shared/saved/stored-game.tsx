import { type ReactNode, useEffect, useMemo, useSyncExternalStore } from "react";
import { downloadRecord } from "../files/download.js";
import type { GameFormat, GameId, Identified } from "../game-format.js";
import { localize } from "../language.js";
import { notifyError, toast } from "../messages.js";
import { gameHref, href } from "../routes.js";
import { GameSession } from "../storage/game-session.js";
import { store } from "../storage/store.js";
import { Button, LinkButton } from "../ui/button.js";
import { ErrorNotice } from "../ui/notice.js";
import { Card, Page } from "../ui/page.js";
import { useWording } from "../use-language.js";
import { wording } from "./wording.js";

/** A stored game, and the two ways to move it on. Both show at once and are saved behind. */
export interface LiveGame<Saved> {
  readonly saved: Saved;
  /** Plays a person's move (or undo) on the latest state. A refusal is shown, and gives false. */
  readonly play: (move: (saved: Saved) => Saved) => boolean;
  /** Plays a bot's move worked out from `from`. If the game has moved on, it does nothing and gives false. */
  readonly playAutomatic: (from: Saved, next: Saved) => boolean;
}

function reportCopy(game: GameId, id: string): void {
  const link = { label: localize((language) => wording[language].openCopy), href: gameHref(game, id) };
  toast.set({ tone: "warning", text: localize((language) => wording[language].conflict), link });
}

interface StoredGameProps<Saved extends Identified> {
  readonly format: GameFormat<Saved>;
  readonly id: string;
  readonly children: (game: LiveGame<Saved>) => ReactNode;
}

/** Opens a stored game for its children and follows other tabs, or says why it cannot. */
export function StoredGame<Saved extends Identified>({
  format,
  id,
  children,
}: StoredGameProps<Saved>): ReactNode {
  const t = useWording(wording);
  const { session, play } = useMemo(() => {
    const session = new GameSession(store, format, id, (copyId) => reportCopy(format.game, copyId));
    const play = (move: (saved: Saved) => Saved): boolean => {
      try {
        session.play(move);
        return true;
      } catch (error) {
        notifyError(error);
        return false;
      }
    };
    return { session, play };
  }, [format, id]);
  useEffect(() => {
    void session.refresh();
    return store.subscribe(session.refresh);
  }, [session]);
  const state = useSyncExternalStore(session.state.subscribe, session.state.get);

  if (state.status === "ready")
    return children({ saved: state.saved, play, playAutomatic: session.playAutomatic });
  if (state.status === "loading") return null;
  const unreadable = state.status === "unreadable" ? state : undefined;
  const save = (): void =>
    downloadRecord({ game: format.game, startedAt: new Date().toISOString() }, unreadable?.record);
  return (
    <Page title={unreadable ? t.unreadable : t.missing} back={href(format.game)} narrow>
      <Card>
        {unreadable && <ErrorNotice error={unreadable.error} />}
        <p>{unreadable ? t.unreadableHelp : t.missingHelp}</p>
        <div className="row">
          {unreadable && (
            <Button variant="primary" icon="download" onClick={save}>
              {t.download}
            </Button>
          )}
          <LinkButton href={href("saved")} icon="satchel">
            {t.savedGames}
          </LinkButton>
        </div>
      </Card>
    </Page>
  );
}

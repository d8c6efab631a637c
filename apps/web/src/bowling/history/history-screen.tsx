import { type ReactNode, useDeferredValue, useState } from "react";
import type { Listing } from "../../shared/game-format.js";
import { GameList } from "../../shared/saved/game-list.js";
import { store, useListings } from "../../shared/storage/store.js";
import { IconButton } from "../../shared/ui/button.js";
import { Confirm } from "../../shared/ui/dialog.js";
import { TextField } from "../../shared/ui/fields.js";
import { Card } from "../../shared/ui/page.js";
import { useLanguage, useWording } from "../../shared/use-language.js";
import { NoGames } from "../no-games.js";
import { Section } from "../section.js";
import { ExportButton } from "./export-button.js";
import styles from "./history.module.css";
import { HistoryLink } from "./history-link.js";
import { wording } from "./wording.js";

/** So that "zoe" finds Zoé. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

function DeleteButton({ listings }: { readonly listings: readonly Listing[] }): ReactNode {
  const t = useWording(wording);
  const [doomed, setDoomed] = useState<readonly string[]>();
  return (
    <>
      <IconButton
        variant="secondary"
        icon="trash"
        label={t.deleteAll}
        onClick={() => setDoomed(listings.map(({ id }) => id))}
      />
      {doomed && (
        <Confirm
          title={t.deleteTitle(doomed.length)}
          action={t.delete}
          onConfirm={() => store.remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{t.deleteWarning}</p>
        </Confirm>
      )}
    </>
  );
}

function History({ listings }: { readonly listings: readonly Listing[] }): ReactNode {
  const language = useLanguage();
  const t = wording[language];
  const [query, setQuery] = useState("");
  const wanted = folded(useDeferredValue(query));
  const found = listings.filter(({ title }) => folded(title[language]).includes(wanted));
  return (
    <div className={styles.history}>
      <Card className={`${styles.tools} no-print`}>
        <TextField
          type="search"
          label={t.search}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        {found.length > 0 && (
          <div className={styles.buttons}>
            <ExportButton listings={found} />
            <DeleteButton listings={found} />
          </div>
        )}
      </Card>
      <Card title={t.games(found.length)}>
        {found.length > 0 ? (
          <GameList key={wanted} listings={found} Link={HistoryLink} />
        ) : (
          <p className="muted">{t.noMatch}</p>
        )}
      </Card>
    </div>
  );
}

/** Every match and imported game, latest first, to search, open, export or delete. */
export function HistoryScreen(): ReactNode {
  const t = useWording(wording);
  const listings = useListings("bowling");
  return (
    <Section name="history">
      {listings && (listings.length > 0 ? <History listings={listings} /> : <NoGames message={t.empty} />)}
    </Section>
  );
}

import type { ReactNode } from "react";
import { Mascot } from "../shared/art/mascot.js";
import { defineWording } from "../shared/language.js";
import { LinkButton } from "../shared/ui/button.js";
import { Card, EmptyState } from "../shared/ui/page.js";
import { useWording } from "../shared/use-language.js";
import { SECTIONS } from "./section.js";

const wording = defineWording(
  { play: "Start a match", import: "Import your scores" },
  { play: "Commencer une partie", import: "Importer vos scores" },
);

/** Says why a page is empty, and offers the two ways to fill it. */
export function NoGames({ message }: { readonly message: string }): ReactNode {
  const t = useWording(wording);
  return (
    <Card>
      <EmptyState art={<Mascot game="bowling" />}>
        <p>{message}</p>
        <LinkButton variant="primary" icon="play" href={SECTIONS.play}>
          {t.play}
        </LinkButton>
        <LinkButton icon="upload" href={SECTIONS.import}>
          {t.import}
        </LinkButton>
      </EmptyState>
    </Card>
  );
}

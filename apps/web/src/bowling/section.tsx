import type { ReactNode } from "react";
import { Mascot } from "../shared/art/mascot.js";
import { defineWording } from "../shared/language.js";
import { href } from "../shared/routes.js";
import { Page } from "../shared/ui/page.js";
import { Tabs } from "../shared/ui/tabs.js";
import { useWording } from "../shared/use-language.js";

const wording = defineWording(
  { lead: "You bowl, we count.", play: "Play", history: "History", stats: "Statistics", import: "Import" },
  { lead: "Lancez, on compte.", play: "Jouer", history: "Historique", stats: "Stats", import: "Importer" },
);

/** The address of each section. */
export const SECTIONS = {
  play: href("bowling"),
  history: href("bowling", "history"),
  stats: href("bowling", "stats"),
  import: href("bowling", "import"),
};

const ORDER = ["play", "history", "stats", "import"] as const;

interface SectionProps {
  readonly name: keyof typeof SECTIONS;
  readonly children: ReactNode;
}

/** A page under bowling's heading and tabs. */
export function Section({ name, children }: SectionProps): ReactNode {
  const t = useWording(wording);
  const tabs = ORDER.map((section) => ({ href: SECTIONS[section], label: t[section] }));
  return (
    <Page title="Bowling" lead={t.lead} art={<Mascot game="bowling" />}>
      <div className="stack">
        <Tabs label="Bowling" tabs={tabs} current={SECTIONS[name]} />
        {children}
      </div>
    </Page>
  );
}

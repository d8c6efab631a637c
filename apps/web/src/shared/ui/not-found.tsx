import type { ReactNode } from "react";
import { defineWording } from "../language.js";
import { href } from "../routes.js";
import { useWording } from "../use-language.js";
import { LinkButton } from "./button.js";
import { Page } from "./page.js";

const wording = defineWording(
  { title: "Page not found", lead: "It must be playing hide-and-seek.", home: "Back to the games" },
  { title: "Page introuvable", lead: "Elle doit jouer à cache-cache.", home: "Retour aux jeux" },
);

/** The page for an address that leads nowhere. */
export function NotFound(): ReactNode {
  const t = useWording(wording);
  return (
    <Page title={t.title} lead={t.lead} narrow>
      <p>
        <LinkButton variant="primary" icon="back" href={href()}>
          {t.home}
        </LinkButton>
      </p>
    </Page>
  );
}

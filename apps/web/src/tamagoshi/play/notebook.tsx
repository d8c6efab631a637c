import type { Knowledge, KnownPet } from "@recre/tamagoshi";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../shared/ui/dialog.js";
import { useWording } from "../../shared/use-language.js";
import { HowToPlay } from "../how-to-play.js";
import { useText } from "../use-text.js";
import { Legend } from "./legend.js";
import styles from "./notebook.module.css";
import { wording } from "./wording.js";

/** A life can last a thousand turns, so its lines are only made once it is unfolded. */
function PetStory({ pet: { name, fate, age, mood, history } }: { readonly pet: KnownPet }): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const [open, setOpen] = useState(false);
  return (
    <details className={styles.pet} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <strong>
          <bdi>{name}</bdi>
        </strong>{" "}
        · {fate === "living" ? text.moods[mood] : t.fates[fate](age)}
      </summary>
      {history.length === 0 && <p className="muted">{t.emptyDiary}</p>}
      {open &&
        [...history.entries()].map(([turn, entry]) => (
          <p key={turn}>
            <span className="muted">{t.turn(turn + 1)} ·</span> {text.history(entry)}
          </p>
        ))}
    </details>
  );
}

interface NotebookProps {
  readonly knowledge: Knowledge;
  readonly onClose: () => void;
}

/** Each pet's whole history in words, and the rules of this colony. */
export function Notebook({ knowledge, onClose }: NotebookProps): ReactNode {
  const t = useWording(wording);
  return (
    <Dialog title={t.notebook} onClose={onClose}>
      <Legend needs={knowledge.needs} />
      <div>
        {knowledge.pets.map((pet) => (
          <PetStory key={pet.index} pet={pet} />
        ))}
      </div>
      <h3>{t.how}</h3>
      <HowToPlay variant={knowledge} />
    </Dialog>
  );
}

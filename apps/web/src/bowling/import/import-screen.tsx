import type { Rules } from "@recre/bowling";
import { type ReactNode, useRef, useState } from "react";
import { IconButton } from "../../shared/ui/button.js";
import { TextArea } from "../../shared/ui/fields.js";
import { FileDrop } from "../../shared/ui/file-drop.js";
import { Card } from "../../shared/ui/page.js";
import { useWording } from "../../shared/use-language.js";
import { RulesChoice } from "../rules-choice.js";
import { Section } from "../section.js";
import styles from "./import.module.css";
import { ImportFlow } from "./import-flow.js";
import { wording } from "./wording.js";

const EXAMPLE = "Zoé: X 7/ 9- X -8 8/ -6 X X X81\nBob: 10 7 3 9 0 8 1 …";

/** Paste games or drop a score file, and see what it holds before importing. */
export function ImportScreen(): ReactNode {
  const t = useWording(wording);
  const [file, setFile] = useState<File>();
  const [pasted, setPasted] = useState("");
  const [rules, setRules] = useState<Rules>("traditional");
  const preview = useRef<HTMLDivElement>(null);
  const take = (chosen: File): void => {
    setFile(chosen);
    // On a phone the preview is below the fold.
    preview.current?.scrollIntoView({ block: "nearest" });
  };
  const paste = (text: string): void => {
    setFile(undefined);
    setPasted(text);
  };
  return (
    <Section name="import">
      <div className="columns">
        <Card title={t.title}>
          <FileDrop label={t.drop} hint={t.formats} accept=".txt,.csv,.tsv,.xlsx,text/*" onFile={take} />
          <TextArea
            label={t.paste}
            hint={t.pasteHint}
            placeholder={EXAMPLE}
            rows={4}
            spellCheck={false}
            autoCapitalize="off"
            value={pasted}
            onChange={({ target }) => paste(target.value)}
          />
          <RulesChoice value={rules} onChange={setRules} />
        </Card>
        <div ref={preview} className={styles.preview}>
          <Card title={t.preview}>
            {file && (
              <p className={styles.file}>
                <span>{file.name}</span>
                <IconButton icon="close" label={t.cancel} onClick={() => setFile(undefined)} />
              </p>
            )}
            <ImportFlow source={file ?? pasted} rules={rules} />
          </Card>
        </div>
      </div>
    </Section>
  );
}

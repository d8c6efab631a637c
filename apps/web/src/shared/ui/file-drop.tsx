import { type DragEvent, type ReactNode, useState } from "react";
import styles from "./file-drop.module.css";
import { Icon } from "./icon.js";

interface FileDropProps {
  readonly label: string;
  readonly hint: string;
  readonly accept: string;
  readonly onFile: (file: File) => void;
}

/** A place to drop a file, or to click and choose one. */
export function FileDrop({ label, hint, accept, onFile }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  const hover = (event: DragEvent): void => {
    event.preventDefault();
    setOver(event.type === "dragover");
  };
  const take = (files: FileList | null): void => {
    if (files?.[0]) onFile(files[0]);
  };
  return (
    <label
      className={styles.drop}
      data-over={over}
      onDragOver={hover}
      onDragLeave={hover}
      onDrop={(event) => {
        hover(event);
        take(event.dataTransfer.files);
      }}
    >
      <input
        type="file"
        className="visually-hidden"
        accept={accept}
        onChange={({ target }) => {
          take(target.files);
          // Otherwise choosing the same file again would do nothing.
          target.value = "";
        }}
      />
      <Icon name="upload" />
      <span className={styles.label}>{label}</span>
      <span className={styles.hint}>{hint}</span>
    </label>
  );
}

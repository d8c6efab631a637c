const FILLERS = new Set(["n", "no", "st", "nd", "rd", "th", "er", "ere", "re", "e", "eme"]);

/** A label as plain words and numbers: `Frame1Ball2`, `frame_1_ball_2` and `FRAME N°1, BALL 2` are all alike. */
export function wordsOf(label: string): string {
  const plain = label.slice(0, 200).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (plain.match(/\p{L}+|\d+/gu) ?? []).filter((word) => !FILLERS.has(word)).join(" ");
}

const SUMMARY =
  /^((team|grand|sub|sous|series|overall) ?)?(totals?|totaux|sum|somme|averages?|avg|mean|moyennes?|moy|summary|all events|high (game|score)|meilleur score)( (general|generale|equipe|team|pins|score|(of|for|de|du|des|d) .*))?$/;

/** Whether a row with this label sums up other rows. */
export function isSummaryLabel(label: string): boolean {
  return SUMMARY.test(wordsOf(label));
}

/** The same for a player's name. Among names, "Handicap" is a team's; elsewhere it may be a kind of league. */
export function isSummaryName(name: string): boolean {
  return isSummaryLabel(name) || /^(handicap|hdcp)$/i.test(name);
}

const GRADES = [
  [100, "perfect"],
  [88, "excellent"],
  [75, "good"],
  [58, "fair"],
] as const;

/** With more pets than this, even the best play scores low, so a low score earns no scolding. */
const FAIR_CLASS_SIZE = 6;

/** Which remark the teacher writes beside a score. */
export function gradeOf(score: number, pets: number): (typeof GRADES)[number][1] | "poor" | "crowded" {
  return GRADES.find(([from]) => score >= from)?.[1] ?? (pets > FAIR_CLASS_SIZE ? "crowded" : "poor");
}

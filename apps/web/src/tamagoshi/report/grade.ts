const GRADES = [
  [100, "perfect"],
  [88, "excellent"],
  [75, "good"],
  [58, "fair"],
] as const;

/** Which remark the teacher writes beside a score. */
export function gradeOf(score: number): (typeof GRADES)[number][1] | "poor" {
  return GRADES.find(([from]) => score >= from)?.[1] ?? "poor";
}

import type { Setup } from "@recre/tamagoshi";
import type { Review, TurnReview } from "@recre/tamagoshi/review";
import type { ReactNode } from "react";
import { Icon } from "../../shared/ui/icon.js";
import { ErrorNotice } from "../../shared/ui/notice.js";
import { Card } from "../../shared/ui/page.js";
import { Progress } from "../../shared/ui/progress.js";
import { useWording } from "../../shared/use-language.js";
import type { TaskState } from "../../shared/worker/use-task.js";
import { Owl } from "../art/owl.js";
import { useText } from "../use-text.js";
import styles from "./review-card.module.css";
import { wording } from "./wording.js";

function CostlyMove({ judged, setup }: { readonly judged: TurnReview; readonly setup: Setup }): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const { turn, move, better, cost, exact } = judged;
  return (
    <li className={styles.move}>
      <h3>
        {t.turn(turn)} <span>{t.cost(cost, exact)}</span>
      </h3>
      <p className="muted">
        <Icon name="close" />
        {t.played} {text.move(move, setup.names, setup.needs)}.
      </p>
      {better && (
        <p className={styles.better}>
          <Icon name="check" />
          {t.better} {text.move(better, setup.names, setup.needs)}.
        </p>
      )}
    </li>
  );
}

interface ReviewCardProps {
  readonly task: TaskState<Review>;
  readonly setup: Setup;
}

/** The moves that cost the most and what was better, or how far the coach has got. */
export function ReviewCard({ task, setup }: ReviewCardProps): ReactNode {
  const t = useWording(wording);
  const text = useText();
  const review = task.status === "done" ? task.output : undefined;
  return (
    <Card title={t.title}>
      <div className={styles.coach} aria-live="polite">
        <Owl />
        {task.status === "running" && <Progress label={t.working} fraction={task.fraction} />}
        {task.status === "failed" && <ErrorNotice error={task.error} />}
        {review && (
          <p>{review.costliest.length > 0 ? t.total(review.totalCost, review.exact) : t.flawless}</p>
        )}
      </div>
      {review && review.costliest.length > 0 && (
        <ol className={`plain-list ${styles.moves}`}>
          {review.costliest.map((judged) => (
            <CostlyMove key={judged.turn} judged={judged} setup={setup} />
          ))}
        </ol>
      )}
      <p className={styles.caveat}>
        {text.hindsight} {review && !review.exact && text.estimates}
      </p>
    </Card>
  );
}

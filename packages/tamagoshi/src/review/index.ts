export { type RevealedGauge, type Review, type ReviewOptions, review, type TurnReview } from "./review.js";

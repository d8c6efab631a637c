/** The languages that the package speaks. */
export type Language = "fr" | "en";

import type { People } from "@recre/army";
import type { ReactNode } from "react";
import { Initial } from "./initial.js";

const EYES = {
  keen: <path d="M-9-6v2.5M9-6v2.5" strokeWidth="5" />,
  asleep: <path d="M-14-5q4.5 4 9 0m10 0q4.5 4 9 0" strokeWidth="2.5" />,
  angry: <path d="m-15-10 10 5m-4-1v3m24-7L5-5m4-1v3" strokeWidth="3.5" />,
  hurt: <path d="m-13-9 7 4-7 4m26-8L6-5l7 4" />,
};

/** What a face shows. */
export type Mood = keyof typeof EYES;

interface HeadProps {
  readonly people: People;
  readonly mood: Mood;
  /** Any whole number: it picks the colour of the hair. */
  readonly variant: number;
  /** Worn instead of the people's own headgear. */
  readonly hat?: ReactNode;
}

const HAIR = ["#ff9147", "var(--sun)", "#c98a55", "#f1efe9", "#f7b267"];

function skinOf(mood: Mood, calm = "var(--skin)"): string {
  return mood === "angry" ? "#ff8f80" : calm;
}

function DwarfHead({ mood, variant, hat }: HeadProps): ReactNode {
  return (
    <>
      <path d="M-21-16h42V8h-42z" fill={skinOf(mood)} />
      <path
        d="M-22-4c-7 16 1 27 10 29L0 33l12-8c9-2 17-13 10-29C15 7 8 2 0 2S-15 7-22-4z"
        fill={HAIR[variant % HAIR.length]}
      />
      {EYES[mood]}
      <ellipse cy="3" rx="5.5" ry="4.5" fill="var(--pink)" strokeWidth="2.5" />
      <path d={mood === "keen" ? "M-5 13q5 4 10 0" : "M-4 14h8"} strokeWidth="2.5" />
      {hat ?? (
        <>
          <path
            d="M-20-20c-10-1-13-10-10-18 3 5 7 7 15 8m35 10c10-1 13-10 10-18-3 5-7 7-15 8"
            fill="var(--white)"
          />
          <path d="M-22-16c0-27 44-27 44 0z" fill="var(--steel)" />
          <rect x="-24" y="-20" width="48" height="7" rx="3" fill="var(--sun)" />
        </>
      )}
    </>
  );
}

function ElfHead({ mood, variant, hat }: HeadProps): ReactNode {
  return (
    <>
      <path d="M-20-14c-4 14-4 26-1 37h42c3-11 3-23-1-37z" fill={HAIR[(variant + 1) % HAIR.length]} />
      <path d="M-13 31c0-18 26-18 26 0z" fill="var(--leaf)" />
      <path d="m-17-6-17-10c0 13 7 20 17 21M17-6l17-10c0 13-7 20-17 21" fill={skinOf(mood)} />
      <ellipse cy="-2" rx="19" ry="19" fill={skinOf(mood)} />
      <path d="M-12 4h.5m23 0h.5" stroke="var(--pink)" strokeWidth="6.5" />
      {EYES[mood]}
      <path d={mood === "keen" ? "M-4.5 6q4.5 5 9 0" : "M-3 8h6"} strokeWidth="2.5" />
      {hat ?? <path d="M-22-12c1-20 18-29 42-27-5 7-1 16 2 27q-22-7-44 0z" fill="var(--leaf)" />}
    </>
  );
}

function StrangerHead({ people, mood, hat }: HeadProps): ReactNode {
  const skin = skinOf(mood, "#b5d99c");
  return (
    <>
      <path d="M-18-10c-16-8-16 14-2 12m38-12c16-8 16 14 2 12" fill={skin} />
      <path d="M0-24c14 0 20 10 23 30 2 22-48 22-46 0 3-20 9-30 23-30z" fill={skin} />
      {EYES[mood]}
      <path d="m-12 12 2-9 5 9H5l5-9 2 9z" fill="var(--white)" strokeWidth="2.5" />
      {hat}
      <Initial entry={people} paint="var(--sun)" transform="translate(20 -24) scale(.8)" />
    </>
  );
}

/** The head of one of a people, centred on the origin. Added peoples wear their initial. */
export function Head(props: HeadProps): ReactNode {
  if (props.people.id === "dwarves") return <DwarfHead {...props} />;
  return props.people.id === "elves" ? <ElfHead {...props} /> : <StrangerHead {...props} />;
}

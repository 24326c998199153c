import { judge } from "./checking.ts";

/** A React app with Tailwind 4, whose paper and ink change places in the dark theme. */
export const themedApp = (dependencies = {}) => ({
  "package.json": JSON.stringify({ dependencies: { react: "19", tailwindcss: "^4.1.0", ...dependencies } }),
  "app.css": `@import "tailwindcss";
@custom-variant dark (&:where(.dark, .dark *));
:root { --paper: #fdfcfa; --ink: #1c1a17; }
.dark { --paper: #14120f; --ink: #f1ede6; }
@theme inline { --color-paper: var(--paper); --color-ink: var(--ink); }
body { @apply bg-paper text-ink; }`,
});

export const component = (markup, above = "") => ({
  "Fare.tsx": `${above} export const Fare = (props) => ${markup};`,
});

export const findingsOf = ({ findings }, rule) => findings.filter((finding) => finding.rule === rule);

/** For each finding of a rule, whether it `blocks` or is `advice`. */
export const verdictsOf = (rule) => async (files) =>
  findingsOf(await judge(files), rule).map(({ blocking }) => (blocking ? "blocks" : "advice"));

/** Every finding, as `rule:line`. */
export const ruleLines = async (files) => (await judge(files)).findings.map(({ rule, line }) => `${rule}:${line}`);

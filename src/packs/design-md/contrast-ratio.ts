import { judgePairings } from "../a11y/pairings.ts";
import { defineDetector } from "../detector.ts";
import { overTokens } from "./scope.ts";

const FLOORS = { text: 4.5, "large-text": 3, "non-text": 3 };

export default defineDetector({
  name: "design-md-contrast-ratio",
  summary: "computes the contrast of each DESIGN.md component's text on its background",
  ...overTokens((_document, file, analysis) => judgePairings(file, FLOORS, analysis)),
});

import { defineDetector } from "../detector.ts";
import { walkRule } from "./walk-rule.ts";

export default defineDetector(
  walkRule(
    "localization",
    "finds raw keys, text that a second locale does not change or fit, and layout that does not mirror",
  ),
);

import { defineDetector } from "../detector.ts";
import { walkRule } from "./walk-rule.ts";

export default defineDetector(
  walkRule("reordered", "compares the order in which a page and its frame show their components"),
);

import { defineDetector } from "../detector.ts";
import { walkRule } from "./walk-rule.ts";

export default defineDetector(
  walkRule("missing-between", "finds what a page drops from the middle of a frame's sequence"),
);

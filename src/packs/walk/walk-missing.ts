import { defineDetector } from "../detector.ts";
import { walkRule } from "./walk-rule.ts";

export default defineDetector(walkRule("missing", "finds what a frame has and its page does not"));

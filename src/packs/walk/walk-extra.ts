import { defineDetector } from "../detector.ts";
import { walkRule } from "./walk-rule.ts";

export default defineDetector(walkRule("extra", "finds what a page has and its frame does not"));

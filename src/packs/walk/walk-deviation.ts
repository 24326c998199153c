import { defineDetector } from "../detector.ts";
import { walkRule } from "./walk-rule.ts";

export default defineDetector(walkRule("deviation", "measures each component against its counterpart in a frame"));

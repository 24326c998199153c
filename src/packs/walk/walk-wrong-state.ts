import { defineDetector } from "../detector.ts";
import { walkRule } from "./walk-rule.ts";

export default defineDetector(walkRule("wrong-state", "tells whether a page is in the state that its frame shows"));

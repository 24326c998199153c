import { defineDetector } from "../detector.ts";
import { walkRule } from "./walk-rule.ts";

export default defineDetector(walkRule("wrong-container", "compares the box that each component lies in"));

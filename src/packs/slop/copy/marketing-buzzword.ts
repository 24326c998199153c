import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { defineDetector } from "../../detector.ts";
import { type Occurrence, tell } from "../tell.ts";
import { passagesOf, phrasesIn, siteOfPhrase } from "./passages.ts";

const PHRASES = [
  "(world|best[- ]in)[- ]class",
  "(cutting|bleeding)[- ]edge",
  "(enterprise|military)[- ]grade",
  "(industry|market)[- ]leading",
  "next[- ]gen(eration)?",
  "state[- ]of[- ]the[- ]art",
  "game[- ]chang(er|ing)",
  "mission[- ]critical",
  "future[- ]proof",
  "best[- ]of[- ]breed",
  "(supercharge|streamline|empower|revolutioni[sz]e|elevate) your",
  "transform your business",
  "(unleash|unlock|harness|leverage) (the (full )?(power|potential)|your (full )?potential)",
  "to the next level",
  "seamless(ly)? (experience|integrat\\w+)",
  "built for the modern",
  "trusted by leading",
  "drive (engagement|growth|results)",
];
const BUZZWORD = new RegExp(`\\b(${PHRASES.join("|")})\\b`, "gi");

export default defineDetector(
  tell({
    name: "marketing-buzzword",
    summary: "reports stock sales phrases in copy",
    *find(analysis: Analysis): Generator<Occurrence> {
      for (const phrase of phrasesIn(passagesOf(analysis).flat(), BUZZWORD)) {
        yield {
          at: siteOfPhrase(phrase),
          subject: phrase.written.toLowerCase(),
          violation: `${code(phrase.written)} could be said of any product`,
          remedy: "say what this one does, in words that a rival could not use",
        };
      }
    },
  }),
);

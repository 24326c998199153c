import { groupBy } from "../../../model/collections.ts";
import { code } from "../../../model/message.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { type Box, cascading } from "../../../semantic/elements/box.ts";
import { ownText } from "../../../semantic/elements/text.ts";
import { defineDetector } from "../../detector.ts";
import { isCard } from "../cards.ts";
import { type Occurrence, tagOf, tell, textBoxes } from "../tell.ts";

const FEWEST = 3;

export default defineDetector(
  tell({
    name: "repeated-container-text",
    summary: "reports one text in three or more differently built places of a card",
    *find(analysis: Analysis): Generator<Occurrence> {
      const short = textBoxes(analysis).filter(
        (box) => /^(?=.*\p{L}).{4,48}$/u.test(ownText(box)) && ownText(box) === box.is.element?.text,
      );
      // Only a text that is repeated is worth asking where it stands.
      const repeated = [...groupBy(short, (box) => `${box.scope.file.path}\0${ownText(box)}`).values()].filter(
        ({ length }) => length >= FEWEST,
      );
      for (const [card, boxes] of groupBy(repeated.flat(), (box) => placeIn(box).card)) {
        for (const [text, alike] of card ? groupBy(boxes, ownText) : []) {
          const places = new Set(alike.map((box) => placeIn(box).build)).size;
          if (places < FEWEST || !alike[0]) continue;
          yield {
            at: tagOf(alike[0]),
            violation: `${code(text)} is said in ${places} different places of one card`,
            remedy: "say it once, where it matters most",
          };
        }
      }
    },
  }),
);

/** The card that a box is in, and how its place there is built. Everything in a list or a table is one place. */
const placeIn = cascading(
  (box: Box, above: { card?: Box; build: string } | undefined): { card?: Box; build: string } => {
    if (isCard(box)) return { card: box, build: "" };
    if (!above?.card || /(^| )(ul|ol|table|select)\.[^ ]*$/.test(above.build)) return above ?? { build: "" };
    return { card: above.card, build: `${above.build.slice(-200)} ${box.is.tag}.${box.is.classes[0] ?? ""}` };
  },
);

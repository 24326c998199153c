import { createRequire as __createRequire } from "node:module";
import { fileURLToPath as __fileURLToPath } from "node:url";
const require = __createRequire(import.meta.url);
const __filename = __fileURLToPath(import.meta.url);
const __dirname = __fileURLToPath(new URL(".", import.meta.url));
import{a}from"./chunk-VZHQ2A3Y.js";import{a as s}from"./chunk-R6ELGEXF.js";import"./chunk-AOTEYQYR.js";import{a as e}from"./chunk-YN5IAT55.js";import"./chunk-Y5ZQ63JR.js";
import"./chunk-TFELNB23.js";import"./chunk-HQOGBVBP.js";import"./chunk-6JEZP5NI.js";import"./chunk-4ZUGHTXI.js";import"./chunk-Q43PQBDU.js";import"./chunk-GELUDYGQ.js";function t(n,u){return{name:`walk-${n}`,summary:u,tier:"T2",inputs:[],walks:!0,run:o=>a(o).filter(r=>r.kind===n),compare:({base:o,head:r})=>a(r,o).filter(w=>w.kind===n)}}var i=e(t("deviation","measures each component against its counterpart in a frame"));var d=e(t("extra","finds what a page has and its frame does not"));var l=e(t("localization","finds raw keys, text that a second locale does not change or fit, and layout that does not mirror"));var c=e(t("missing-between","finds what a page drops from the middle of a frame's sequence"));var m=e(t("missing","finds what a frame has and its page does not"));var h=e(t("reordered","compares the order in which a page and its frame show their components"));var f=e(t("wrong-container","compares the box that each component lies in"));var p=e(t("wrong-state","tells whether a page is in the state that its frame shows"));var _=[i,d,l,c,m,h,f,p],g=`### Measured value differs from the design

\`\`\`pds-rule
id: walk:deviation
class: quality
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: walk-deviation
\`\`\`

A size, inset, gap, font, colour, border, radius, shadow, format, accessible name or fixed text is not the frame's.
Values are measured in the browser and never read from tokens. What only follows from another finding is not reported. It
does not block by default.

Counterexample: a button that is 48 px high, where the design says 56.

Remedy: write the design's value in the declaration that the finding is at.

### Component that the design does not have

\`\`\`pds-rule
id: walk:extra
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-extra
\`\`\`

The page shows something that the frame does not. That includes what \`::before\` and \`::after\` draw, a border on one
side, and an underline.

Counterexample: a chevron after each row of a list that has none in the design.

Remedy: remove it, add it to the design, or list its selector under the pair's \`ignore\`.

### Raw key or unlocalized screen

\`\`\`pds-rule
id: walk:localization
class: quality
tier: T2
surface: core
enforced-by: check
severity: 2
added: 1.0.0
status: stable
x-detector: walk-localization
\`\`\`

The page shows a message's key in place of its text. Given a second locale's page, text that did not change needs
review, and text must still fit. Right to left, the layout must mirror. It does not block by default.

Counterexample: \`checkout.title\` where the design has "Your basket".

Remedy: add the message to the locale, and use logical properties.

### Component dropped from a sequence

\`\`\`pds-rule
id: walk:missing-between
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-missing-between
\`\`\`

The page has what comes before and after a component of the frame, and not the component. The rows that close up on
the hole are not reported as moved.

Counterexample: a summary with Subtotal and Total, where the design has Delivery between them.

Remedy: build it in its place.

### Component missing

\`\`\`pds-rule
id: walk:missing
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-missing
\`\`\`

The frame has a text, icon, image, field, button, container or divider that the page does not, at the start or the end
of its group. A button's label and icon count by themselves. It needs review when a neighbour that looks the same could
as well be the missing one.

Counterexample: a design's button has a lock icon, and the page's has only its label.

Remedy: build it. If it is there under another look, give it the node's id as \`data-design-id\`.

### Components out of order

\`\`\`pds-rule
id: walk:reordered
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-reordered
\`\`\`

Components are seen in another order than in the frame. The order of the markup plays no part. The fewest components
whose moving explains it are reported, once for each move.

Counterexample: Cancel stands after Save, and in the design before it.

Remedy: move it.

### Component in the wrong container

\`\`\`pds-rule
id: walk:wrong-container
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-wrong-container
\`\`\`

A component is there, but bare where the frame has it in a card, in a card where the frame has it bare, or in another
box. Only boxes that can be seen count, so wrappers are free.

Counterexample: a note below the summary card, which the design has inside it.

Remedy: move it, or give its group the card's fill, border and padding.

### Page in another state than its frame

\`\`\`pds-rule
id: walk:wrong-state
class: quality
tier: T2
surface: core
enforced-by: check
severity: 3
added: 1.0.0
status: stable
x-detector: walk-wrong-state
\`\`\`

A control is on, filled in, disabled, selected, invalid, expanded or loading, and the frame shows it otherwise. Its
colours and parts are then not compared, since they are those of another state. A page that lacks most of the frame's
copy and has other copy instead is another screen, and is one such finding.

Counterexample: a switch that is off, and on in the design.

Remedy: render the page in the frame's state, or walk this state against its own frame.
`,ee=s(g,"pack walk","pack").rules;export{_ as detectors,ee as rules,g as text};

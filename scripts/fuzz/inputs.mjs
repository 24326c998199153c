// Seeded inputs for the fuzzer: well-formed text from a small grammar, most of it then damaged in a few places.
import { createHash } from "node:crypto";

const list = (text) => text.trim().split(/ +\| +|\n */);
const SELECTORS = list(String.raw`
  a | .b | #c | * | a:hover | li:not(.x, .y) | a > b ~ c | [d="};{"] | [d=e i] | .\31 0 | .a\:b | & | & + & | .x & | > i
  a, b | :is(a, :focus) | ::before | top:hover | svg|a | .é | a:nth-child(2n + 1) | -x | --y | :root | --z:hover`);
const GROUPS = list(`
  @media (width > 1px) | @media screen and (color), print | @supports (top: 0) | @supports selector(a:hover) | @layer x
  @layer | @container (width > 1px) | @container style(--a: 1) | @scope (.a) to (.b) | @scope | @starting-style
  @MEDIA print | @\\6d edia all | @unknown x | @page | @page :first`);
const STATEMENTS = list(`@layer a, b; | @charset "utf-8"; | @namespace svg url(x); | @unknown [;] (;); | <!-- | -->`);
const DECLARATIONS = list(String.raw`
  z-index: N | order:N | top: Npx | LEFT : N.5PX | w\69 dth: calc(Npx + (2 * 1em)) | color: rgb(N 0 0 / 50%) | margin: Npx 0
  content: "N};" | content: 'N\'' | content: "N\41 " | background-image: url(N};.png) | background-image: U\52L( "N)" )
  background-image: url(N/*.png) | top: var(--a, Npx) | top: var(--a,{N;}) | top: /* ; */ Npx | opacity: +.Ne0 | rotate: Ndeg
  grid-template-columns: [aN] 1fr | font-family: a\}N, "b" | top: if(style(--a): Npx; else: 2px) | top: attr(N px) | --vN:
  --vN: {a: b; c} | --vN: [;] (;) N | --vN: a {b} c | --VN: #N | --v\N : 1 | \2d-vN: {N} x | -\-vN: {top: 0} | --vN: <!-- -->
  --vN: url(a\)b) | --vN: 1e3 -N- | --éN: é | top: {var(--aN)} | *zoom: N | _top: Npx | filter: progid:DX.a(b=N)`);
const IMPORTANT = ["", "", "", "", " !important", "!IMPORTANT", " ! /**/ imp\\6frtant"];
const GAPS = ["", "", " ", " ", "\n", "\r\n", "\t", "\f", "\r", "/* } */", "/**/"];
const CSS_DAMAGE = [
  ..."{}()[];:,\"'\\/*!@#&<>-.% \n\0\ufeff\u00a0\ue000\ud83d",
  ...list(`/* | */ | // | url( | -- | <!-- | --> | #{`),
];

const TAGS = list(
  "p | div | A | li | td | table | svg | template | select | option | button | x-y | br | img | math | form",
);
const OPAQUE = list("textarea | title | script | noscript | iframe | xmp | noembed | noframes");
const ATTRIBUTES = list(`class="a b" | title='>' | id=x | hidden | data-a="'" | href=a/b | a = "b" | on="x=>y"`);
const TEXTS = list(
  "text | a < b | &amp; | <!-- <p style='top:0'> --> | <!--> | <!doctype html> | </p> | <?x > | <![CDATA[ ]]>",
);
const HTML_DAMAGE = [
  ..."<>/=\"'& \n\0;{}",
  ...list("<!-- | --> | --!> | </ | /> | &quot; | &#58 | &#x3b; | </style | <svg>"),
];

const SOUP = [
  ...CSS_DAMAGE,
  ...HTML_DAMAGE,
  ...list(`
    \${ | {{ | }} | <% | %> | {% | %} | <?php | ?> | @{ | \` | styled.a\` | css\` | <p style={{ | <p class={ | @apply | p-[3px]
    <style lang="scss"> | <script> | </script> | --- | "$value" | "$type": | {a.b} | colors: | &a | *a | $a: | @include
    className=" | cn( | => | @if( | design-check-ignore | var(--a) | #0b5fd0 | outline:0 | a:focus | spec: PDS/1.0`),
];

/** The choices of one input. They depend on the seed and its number alone, so that any one can be made again. */
class Dice {
  #state;

  constructor(seed, index) {
    this.#state = createHash("sha256").update(`${seed} ${index}`).digest().readUInt32LE() || 1;
  }

  /** Marsaglia's xorshift. */
  below(limit) {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) % limit;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  some(most, make, separator = "") {
    return Array.from({ length: 1 + this.below(most) }, make).join(separator);
  }
}

function declaration(dice) {
  return dice.pick(DECLARATIONS).replaceAll("N", 1 + dice.below(250)) + dice.pick(IMPORTANT);
}

function block(dice, depth) {
  const item = () => (depth < 3 && dice.below(5) === 0 ? rule(dice, depth + 1) : `${declaration(dice)};`);
  const body = dice.some(3, () => dice.pick(GAPS) + item());
  return `{${dice.below(2) ? body : body.replace(/;$/, "")}${dice.pick(GAPS)}}`;
}

function rule(dice, depth) {
  const kind = dice.below(10);
  if (kind === 0) return dice.pick(STATEMENTS);
  if (kind === 1) return `@keyframes k{${dice.pick(["from", "50%", "to, 0%"])}${block(dice, 3)}}`;
  if (kind > 3) return dice.pick(SELECTORS) + dice.pick(GAPS) + block(dice, depth);
  return dice.pick(GROUPS) + (depth < 3 && dice.below(2) ? `{${rule(dice, depth + 1)}}` : block(dice, depth));
}

function sheet(dice) {
  return dice.some(3, () => dice.pick(GAPS) + rule(dice, 0));
}

function element(dice, depth) {
  const kind = dice.below(12);
  if (kind < 2) return dice.pick(TEXTS);
  if (kind < 4) return `<${dice.pick(["style", "STYLE", "style media=all", "style/"])}>${sheet(dice)}</style>`;
  const tag = dice.pick(kind === 4 ? OPAQUE : TAGS);
  const styles = dice.some(2, () => declaration(dice), ";");
  const style = dice.pick([
    `style="${styles.replaceAll('"', "&quot;")}"`,
    `STYLE = '${styles.replaceAll("'", "&#39;").replace(":", "&#58")}'`,
    `style=top:${dice.below(250)}px`,
  ]);
  const inside = depth < 3 && dice.below(2) ? dice.some(2, () => element(dice, depth + 1)) : "";
  return `<${tag} ${dice.pick(ATTRIBUTES)} ${style}${dice.pick([">", ">", " />"])}${inside}</${tag}>`;
}

function damaged(dice, whole, pieces) {
  let text = whole;
  for (let left = dice.below(4); left > 0; left -= 1) {
    const at = dice.below(text.length + 1);
    const from = dice.below(text.length + 1);
    const put = dice.pick(["", dice.pick(pieces), dice.pick(pieces), text.slice(from, from + dice.below(12))]);
    text = text.slice(0, at) + put + text.slice(at + (put === "" ? 1 : 0) + dice.below(2));
  }
  // As it would be after a round trip through a file.
  return Buffer.from(text)
    .toString()
    .replace(/^\ufeff/, "");
}

const OTHER_FILES = list(`
  a.scss | a.less | a.erb | a.twig | a.blade.php | a.vue | a.svelte | a.astro | a.mdx | a.tsx | a.pen | tokens.json
  tailwind.config.js | DESIGN.md`);

/** One input of each kind for each number: a stylesheet and a page that the browser reads too, and a file that it cannot. */
export function inputsAt(seed, index) {
  const dice = new Dice(seed, index);
  const page = () => dice.some(3, () => element(dice, 0));
  const mixed = () => dice.some(30, () => (dice.below(12) ? dice.pick(SOUP) : dice.pick([sheet, page])(dice)));
  return [
    { path: "a.css", text: damaged(dice, sheet(dice), CSS_DAMAGE) },
    { path: "a.html", text: damaged(dice, page(), HTML_DAMAGE) },
    { path: dice.pick(OTHER_FILES), text: mixed() },
  ];
}

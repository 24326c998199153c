// Files that repeat one piece: a place in a file, where `…` stands, times a piece, where `N` counts up.

const list = (text) => text.trim().split(/ +\| +|\n */);
const CHARACTERS = [..."a1-_ \n\t.,:;(){}[]<>\"'`\\/*#@$&!=%+|?", "--", "a ", "a-", "a.", "aA", "é"];
const IN_VALUES = list(
  `var(--aN) | var(--a, | url( | rgb( | calc(1px + | #a1b2c3 | Npx, | /* | /**/ | #{ | #{a} | $aN | 0 0 Npx #000, | red N%,`,
);
const IN_SELECTORS = list(
  `.aN, | .aN | :is(a,b) | :not( | a> | :focus | [a=b] | .dark | &+ | :not(a) | @media (a) and`,
);
const IN_BLOCKS =
  list(`color:#0b5fd0; | --aN:var(--aN0); | --aN:#N; | outline:0; | $aN:1; | &:focus{color:red} | font-size:Npx;
  animation:aN 1s; | @apply p-[Npx]; | @include a; | a{ | @media (a){ | border-left:4px solid red; | /* design-check-ignore tokens -- a */`);
const RULES =
  list(`.aN{outline:0}.aN:focus{color:red} | a.aN{outline:0}button:focus{color:red} | .a-N{outline:0}.a-N-b:focus{color:red}
  :root{--aN:#0b5fd0}.aN{color:#0b5fd0} | :root{--aN:rgb(calc(N) 0 0)} | :root{--space-N:Npx}a{margin:N.5px} | a{top:var(--abcN)}b{--abdN:0}
  .theme-N{--a:var(--b);--b:#fff} | :root{--a:hsl(N 50% 50%);--b:var(--a)} | $aN:1px; | $aN:$aN0; | @import "aN"; | a; | }
  .aN{animation:k 1s}@media (prefers-reduced-motion){.bN{animation:none}} | @keyframes k{to{--aN:0}} | .aN{color:#777;background:#888}
  :root{--cN:hsl(N.1 50% 50%)}a{color:hsl(N.7 20% 40%)} | .aN{font-family:fN} | .aN:hover{transform:scale(2)} | .aN{font-size:Npx}`);
const IN_MARKUP =
  list(`<a | <a> | </a> | <p>a</p> | <p class="aN"> | <a b=" | <!-- | <style> | </style> | <script> | {{ | {{a}} | {% | {% style | {% comment
  <% | <?php | {a} | {/* | &amp | &# | @if( | @php | \`\`\` | aN=b | <h2>a</h2><p>b</p> | <div class="rounded-lg border p-4 shadow"><h3>a</h3></div>
  <a class="outline-none">N</a> | <p style="--aN:0;top:var(--bN)">a</p> | <link rel=stylesheet href=aN>
  <img src=N> | <br/> | </p> | --aN | a — b | design-check-ignore | <!-- design-check-ignore tokens -- a --> | <!-- impeccable-disable-line a -->`);
const IN_SCRIPTS =
  list(`const aN=css\`color:red\`; | const aN=styled.a\`top:\${aN0}\`; | <a>b</a>; | a+ | a?b: | cn("aN"); | import "aN"; | from | css<
  "--aN"; | \`--\${a}N\`; | <a style={{top:N}}/>; | const aN=a?aN0:aN1; | <T>( | async( | (a= | a<`);
const IN_CLASSES = list(`p-[Npx] | hover: | aN | bg-red-500 | outline-none | \${a} | hover:aN | [&_aN]:p-1`).map(
  (name) => name.replace(/[^:]$/, "$& "),
);
const TOKENS =
  list(`"aN":{"$value":"#fff","$type":"color"}, | "aN":{"$value":"{aN0}"}, | "aN":{"$value":"{bN}"}, | "aN":{"$extends":"{aN0}"},
  "a":{ | "aN":{"$type":"color","$value":"hsl(N.1 50% 50%)"}, | "a":1, | /*`);
const IN_PROSE = list(
  "aN: b\n | - a\n | &a | *a | # a\n | ## Colors\n | [a]( | {a.b} | | a | b |\n | > | **a | <!--".replaceAll(
    "\n",
    "\\n",
  ),
).map((piece) => piece.replaceAll("\\n", "\n"));

const PLACES = [
  ["a.css", "…", RULES, IN_SELECTORS],
  ["a.css", "…{outline:0;--a:#fff;animation:k 1s;color:#777;background:#888}", IN_SELECTORS],
  ["a.css", "@media …{a{color:#fff;animation:k 1s}}", IN_SELECTORS],
  ["a.css", "a{…}", IN_BLOCKS],
  ["a.css", "a{background:…;}", IN_VALUES],
  ["a.css", ":root{--a:…;}a{box-shadow:var(--a);font:var(--a)}", IN_VALUES],
  ["a.css", "/*…*/a{color:red}", IN_MARKUP],
  ["a.scss", "…", RULES],
  ["a.scss", "a{…}", IN_BLOCKS, IN_VALUES],
  ["a.less", "a{margin:…}", IN_VALUES],
  ...["a.html", "a.blade.php", "a.vue", "a.svelte", "a.mdx"].map((path) => [path, "<p>…</p>", IN_MARKUP]),
  ["a.astro", "---\n…", IN_MARKUP],
  ["a.html", "<p …>a</p>", IN_MARKUP],
  ["a.html", '<p class="…">a</p>', IN_CLASSES],
  ["a.svelte", "<p class={…}>a</p>", IN_SCRIPTS],
  ["a.tsx", "…\n<a/>", IN_SCRIPTS],
  ["a.ts", "…", IN_SCRIPTS],
  ["a.tsx", "cn()…;<a/>", list(".b() | [N] | `a`")],
  ["a.tsx", "(…)=><a/>", list("{}, | aN=cn(),")],
  ["a.tsx", "<a className={`…`}/>", IN_CLASSES],
  ["a.tsx", `styled.a\`\${() => \`…\`}\``, IN_BLOCKS],
  ["a.tsx", "<a style={{…}}/>", list('aN:1, | "&:hover":{ | ...a, | color:"#fff",')],
  ["a.py", "…", IN_VALUES, IN_MARKUP],
  ["tokens.json", '{…"z":{"$value":"#fff"}}', TOKENS],
  ["tokens.json", '{"z":{"$value":"…"}}', IN_VALUES],
  [
    "a.pen",
    '{"version":"2.8","children":[…{}]}',
    list(
      '{"type":"frame","id":"N","fill":"#0b5fd0","gap":3}, | {"type":"ref","id":"N","ref":"N0"}, | {"id":"N","fill":"$aN"},',
    ),
  ],
  ["DESIGN.md", "---\ncolors:\n  a: '#fff'\n…\n---\n", IN_PROSE, ["  aN: '{colors.aN0}'\n", "  aN: hsl(N 50% 50%)\n"]],
  ["DESIGN.md", "---\ncolors:\n  a: '#fff'\n---\n…", IN_PROSE],
  ["a.md", "---\nspec: PDS/1.0\nkind: CONTRACT\n…\n---\n", IN_PROSE],
  ["docs/adr/0001-a.md", "# A\n\n…", IN_PROSE],
  [".gitattributes", "…a linguist-generated", ["*a", "aN linguist-vendored\n", "**/"]],
];

export const SHAPES = PLACES.flatMap(([path, place, ...pieces]) =>
  [...new Set([...CHARACTERS, ...pieces.flat()])].map((piece) => ({ path, place, piece })),
);

/** The shape's file, at about this many characters. */
export function fileOf({ place, piece }, size) {
  let filling = "";
  for (let count = 1; filling.length < size; count += 1) filling += piece.replaceAll("N", count);
  return place.replace("…", () => filling);
}

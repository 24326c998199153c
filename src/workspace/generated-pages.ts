/** Tools that write a reference manual as HTML, often thousands of pages that a site then commits, and our own report. */
const TOOLS =
  "Design Check|TypeDoc|JSDoc|Javadoc|Doxygen|rustdoc|Dokka|Docutils|Sphinx|ExDoc|pdoc|dartdoc|phpDocumentor|RDoc|YARD|xml2rfc|pandoc|Asciidoctor";
const SIGNATURE = new RegExp(
  String.raw`<meta name="?generator"? content="(${TOOLS})\b|\bgenerated (by|using|with) (<a\s[^>]{0,200}>)?(${TOOLS})\b`,
  "i",
);
/** What a CSS-in-JS library, Next, Nuxt or SvelteKit writes into a page that is rendered ahead of time. */
const PRERENDERED = /<style data-(styled|emotion)\b|(href|src)="[^"]{0,200}\/(_next\/static|_nuxt|_app\/immutable)\//;
const [HEAD, FOOT] = [3000, 1000];

/** Whether a page's head or foot is signed by such a tool. A template of its theme has tags there instead. */
export function isGeneratedPage(text: string): boolean {
  // A tool may put its name after its own styles.
  const signed = text.search(/<meta name="?generator/i);
  const ends = text.slice(0, HEAD) + (signed === -1 ? "" : text.slice(signed, signed + 200)) + text.slice(-FOOT);
  return (SIGNATURE.test(ends) || PRERENDERED.test(ends)) && !/\{%|\{\{|<%/.test(ends);
}

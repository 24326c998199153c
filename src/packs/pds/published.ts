/** Options that a registry publishes as a list in its annex, by rule id. Reading them there keeps one copy. */
export function publishedOptions(
  id: string,
  annexes: readonly string[],
): Readonly<Record<string, unknown>> | undefined {
  if (id !== "web:overused-face") return undefined;
  const sections = annexes.flatMap((annex) => annex.split(/^(?=#{1,6} )/m));
  const paragraphs = sections
    .filter((section) => /^## Overused faces/i.test(section))
    .flatMap((section) => section.split(/\n\s*\n/));
  const lists = paragraphs
    .filter((paragraph) => paragraph.includes("·"))
    .map((paragraph) => paragraph.replace(/^\*\*.*?\*\*/, ""));
  return {
    faces: lists.flatMap((list) => list.split("·").map((face) => face.replace(/\s+/g, " ").replace(/^ |\.? ?$/g, ""))),
  };
}

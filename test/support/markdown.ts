import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";

export const toHtml = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

/** What a reader would see outside code, where text can mention, link or format. */
export const outsideCode = (markdown) =>
  toHtml(markdown)
    .replace(/<code[^>]*>[\s\S]*?<\/code>/g, "")
    .replace(/ href="[^"]*"/g, "");

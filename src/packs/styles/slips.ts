import { code } from "../../model/message.ts";
import type { Suggestion } from "../../syntax/values/spelling.ts";
import type { Remark, Site } from "../detector.ts";

/** A did-you-mean, with its edit where the slip is clear and the site holds just what was typed. */
export function correction(
  { file, start, end }: Omit<Site, "anchor">,
  typed: string,
  near: Suggestion | undefined,
  otherwise: string,
): Pick<Remark, "remedy" | "edit"> {
  if (!near) return { remedy: otherwise };
  const written = file.text.slice(start, end);
  const at = start + written.indexOf(typed);
  const isEditable = near.clear && written.split(typed).length === 2;
  return {
    remedy: `did you mean ${code(near.name)}? ${near.clear ? "Write that" : `If not, ${otherwise}`}`,
    edit: isEditable ? { start: at, end: at + typed.length, text: near.name } : undefined,
  };
}

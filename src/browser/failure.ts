import { code } from "../model/message.ts";

/** Why a page could not be measured, as a clause. */
export class PageFailure extends Error {
  override readonly name: string = "PageFailure";
  readonly remedy: string | undefined;

  constructor(message: string, remedy?: string) {
    super(message);
    this.remedy = remedy;
  }
}

/** The site is there, and has no such page. */
export class NoSuchPage extends PageFailure {}

export function lateAfter(milliseconds: number): PageFailure {
  return new PageFailure(
    `it was still busy after ${milliseconds / 1000} s`,
    `mend the page, or raise ${code("render.timeout")} in the config`,
  );
}

/** A browser that is stuck never answers, so nothing waits for one without a limit. */
export async function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, milliseconds, lateAfter(milliseconds));
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

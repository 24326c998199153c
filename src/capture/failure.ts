/** Why a page could not be measured, as a clause. */
export class PageFailure extends Error {
  override readonly name: string = "PageFailure";
}

/** A browser that is stuck never answers, so nothing waits for one without a limit. */
export async function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, milliseconds, new PageFailure(`it was not done after ${milliseconds / 1000} s`));
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

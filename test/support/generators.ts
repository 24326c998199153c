import fc from "fast-check";

export const joined = (item, maxLength, minLength = 0, by = " ") =>
  fc.array(item, { minLength, maxLength }).map((all) => all.join(by));

/** A template whose expressions are generated. */
export const text = (parts, ...made) => fc.tuple(...made).map((values) => String.raw(parts, ...values));

export const maybe = (made) => fc.oneof(fc.constant(""), made);

export const hex = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`);

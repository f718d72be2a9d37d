import { refuse } from "../rules/faults.ts";

export function isDataUrl(src: string): boolean {
  return /^data:/i.test(src);
}

/** The base64 part of a picture's data URL. */
export function base64Of(dataUrl: string): string {
  const start = /^data:[^,]{0,100};base64,/i.exec(dataUrl)?.[0];
  if (!start) refuse(["picture", "src"], "a data URL must start like `data:image/png;base64,`");
  return dataUrl.slice(start.length);
}

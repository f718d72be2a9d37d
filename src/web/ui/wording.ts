// Sentences for the page.

const MOST_NAMED = 4;
const list = new Intl.ListFormat("en-GB");

/** "Ada, Wall × 3 and 2 more". */
export function namesInWords(names: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const named = [...counts].slice(0, MOST_NAMED);
  const rest = names.length - named.reduce((sum, [, count]) => sum + count, 0);
  const parts = named.map(([name, count]) => (count > 1 ? `${name} × ${count}` : name));
  return list.format(rest > 0 ? [...parts, `${rest} more`] : parts);
}

/** `seeThrough` and `see-through` both read "See through". A name with a capital of its own stays as written. */
export function inWords(name: string): string {
  if (!/^\p{Ll}/u.test(name)) return name;
  const words = name.replace(/([a-z])([A-Z])/g, (_, a, b) => `${a} ${b.toLowerCase()}`).replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A level with no name of its own goes by its id. */
export const nameOfLevel = ({ name }: { name: string }): string => inWords(name);

export function unusedName(taken: ReadonlySet<string>, stem: string, joint: string): string {
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}${joint}${number}`;
  return name;
}

const FAULT = /^((?:terrain|lights|creatures|levels|scene|size|picture|rules|name|replace|remove)(?:[.[]\S*)?): (.*)$/s;
const SUBJECTS: Readonly<Record<string, string>> = {
  size: "The map",
  picture: "That file",
  rules: "The list of packs",
  levels: "The level",
  terrain: "The terrain",
  lights: "The scene",
  creatures: "The scene",
};

/** A fault in a scene, which names a place in its file, for someone who sees no file. Other text stays as it is. */
export function withoutPath(reason: string): string {
  const [, path, fault] = FAULT.exec(reason) ?? [];
  if (!path) return reason;
  if (/^(replace|remove)/.test(path)) return "That is no longer on the map.";
  const field = path.match(/[a-z]+/gi)?.at(-1) as string;
  const said = fault.replace(/`([^`]*)`/g, "“$1”").replace(/[^.?]$/, "$&.");
  if (!/^(must|cannot|is|has|needs) /.test(said)) return said.charAt(0).toUpperCase() + said.slice(1);
  const isWhole = path.replace(/^scene\./, "").replace(/\[\d+\]$/, "") === field;
  return `${(isWhole && SUBJECTS[field]) || inWords(field)} ${said}`;
}

import type { Scene } from "../../index.ts";
import type { Edit, Entries } from "../game-master-page/table.ts";

/** The edit that gives a scene these lists, in this order. An entry that is unchanged must be the scene's own object. */
export function editOfLists({ data }: Scene, lists: Entries): Edit {
  const edit: Required<Pick<Edit, "add" | "replace" | "remove">> = { add: {}, replace: {}, remove: {} };
  for (const list of ["terrain", "lights", "creatures"] as const) {
    const [before, after = before]: (readonly { id?: string | undefined }[] | undefined)[] = [data[list], lists[list]];
    const [old, kept] = [new Set(before), new Set(after?.map(({ id }) => id))];
    // What is added goes on top, so the list is laid afresh to keep a new entry in its place.
    const afresh = kept.has(undefined);
    edit.remove[list] = [...old].flatMap(({ id }) => (afresh || !kept.has(id) ? (id ?? []) : []));
    Object.assign(afresh ? edit.add : edit.replace, { [list]: after?.filter((entry) => afresh || !old.has(entry)) });
  }
  return edit;
}

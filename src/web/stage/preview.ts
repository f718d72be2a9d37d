import type { Scene } from "../../index.ts";
import type { Creature } from "../../scene/index.ts";
import { createStore } from "../ui/store.ts";

/** The scene as it would be if the drag under way ended here. Creatures are painted from it while it is set. */
export const preview = createStore<Scene | undefined>(undefined);

/** By id, the tokens that are on their way: each where it is drawn just now, or nothing while it is out of view. */
export const gliding = createStore<ReadonlyMap<string, Creature | undefined>>(new Map());

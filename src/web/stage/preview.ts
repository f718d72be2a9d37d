import type { Scene } from "../../scene/scene.ts";
import { createStore } from "../ui/store.ts";

/** The scene as it would be if the drag under way ended here. Creatures are painted from it while it is set. */
export const preview = createStore<Scene | undefined>(undefined);

import { createStore } from "../ui/store.ts";

/** What this page draws over the map. It changes no rule, and nobody else's page. */
export const mapStyle = createStore({ grid: true, tracing: true });
